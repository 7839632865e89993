import { render, type TemplateResult } from 'lit-html';

/** The browser's own modal dialog keeps the focus inside, closes on Escape and gives the focus back. */
export function openDialog(
  kind: string,
  name: string,
  view: (dialog: HTMLDialogElement) => TemplateResult,
): HTMLDialogElement {
  const dialog = document.createElement('dialog');
  dialog.className = kind;
  dialog.ariaLabel = name;
  dialog.addEventListener('close', () => {
    dialog.remove();
  });
  render(view(dialog), dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
