import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Page {
  readonly folder: string;
  /** The page names its scripts by their hashes, so its own hash stands for the whole client. */
  readonly build: string;
  render(origin: string, title: string): string;
}

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function readPage(folder: string): Page {
  const template = readFileSync(join(folder, 'index.html'), 'utf8');
  const build = createHash('sha256').update(template).digest('hex').slice(0, 12);
  return {
    folder,
    build,
    render(origin, title) {
      const values: Record<string, string> = { origin, title, build };
      return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => escapeHtml(values[name] ?? ''));
    },
  };
}
