import type { Picture } from '../view/pictures/picture.js';
import { drawCards } from './cards.js';
import { drawRecap } from './recap.js';

/* The process that `Painter` starts. It answers each picture with its file, and any fault ends it. */

async function draw(picture: Picture): Promise<Buffer> {
  switch (picture.kind) {
    case 'cards':
      return (await drawCards(picture)).jpeg();
    case 'recap':
      return drawRecap(picture).png();
  }
}

process.on('message', (picture: Picture) => {
  void draw(picture).then((file) => process.send?.(file));
});
