import { inert, inertForm, inertScreen } from '../../src/view/text/inert.js';
import type { Reply, Shown } from './reply.js';

export function inertShown<Some extends Shown>(shown: Some): Some {
  const { later } = shown;
  const redraw = (): Shown | undefined => {
    const again = later?.redraw();
    return again && inertShown(again);
  };
  return { ...shown, screen: inertScreen(shown.screen), ...(later && { later: { ...later, redraw } }) };
}

/** Every reply passes here, so that no text from a user, a file or an old save can reorder or hide what is around it. */
export function inertReply(reply: Reply): Reply {
  switch (reply.kind) {
    case 'panel':
      return { ...inertShown(reply), ...(reply.pressed && { pressed: inertShown(reply.pressed) }) };
    case 'edit':
    case 'private':
    case 'board':
      return inertShown(reply);
    case 'text':
      return { ...reply, text: inert(reply.text) };
    case 'form':
      return { ...reply, form: inertForm(reply.form) };
    case 'slow':
      return {
        ...reply,
        finish: (meanwhile) => reply.finish(meanwhile && ((shown) => meanwhile(inertShown(shown)))).then(inertReply),
      };
    case 'repeat':
      return reply;
  }
}
