export { openRoom, type Room } from './server/room.js';
export { servePage, type PageServer } from './server/http.js';
export type { Welcome } from './protocol.js';
