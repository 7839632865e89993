import type { Picture } from '../view/pictures/picture.js';
import { drawBoard } from './board.js';
import { drawRecap } from './recap.js';
import type { Sheet } from './sheet.js';

/* The process that `Painter` starts. It answers each picture with a PNG, and any fault ends it. */

function draw(picture: Picture): Sheet {
  switch (picture.kind) {
    case 'board':
      return drawBoard(picture);
    case 'recap':
      return drawRecap(picture);
  }
}

process.on('message', (picture: Picture) => {
  void draw(picture)
    .png()
    .then((png) => process.send?.(png));
});
