import type { Result } from '../framsbots/play-out.js';
import { print, printJson } from './terminal.js';

const OUTCOMES = { won: 'won', lost: 'lost', timeout: 'still undecided' };

export function printResult(levelName: string, result: Result, json = false): void {
  const { outcome, seconds, enemiesLeft, hash } = result;
  const left = `${enemiesLeft} ${enemiesLeft === 1 ? 'enemy' : 'enemies'} left`;
  if (json) printJson(result);
  else print(`${levelName}: ${OUTCOMES[outcome]} after ${seconds} s, ${left} (hash ${hash})`);
}
