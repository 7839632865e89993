import { backUp } from '../store/backup.js';
import { loadSettings } from './settings.js';

/** `horde backup FILE`. */
export function backup(file: string): void {
  const { databasePath } = loadSettings();
  const games = backUp(databasePath, file);
  console.log(`Backed up ${databasePath} to ${file}: ${games} ${games === 1 ? 'game' : 'games'}.`);
}
