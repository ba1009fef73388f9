// Stands in for fflate, whose `zip` starts a `blob:` worker for any large file. The page's own policy refuses those.
import { type Zippable, zipSync } from 'fflate/browser';

export { strToU8, zipSync } from 'fflate/browser';

export const zip = (files: Zippable, done: (error: null, archive: Uint8Array) => void): void =>
  done(null, zipSync(files));
