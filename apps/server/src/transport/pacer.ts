/** Each piece takes about a millisecond, so this leaves the players most of the core. */
const REST_MS = 4;
/** A page gives up on a connection after 4 s. So once the first in line has waited this long, there are no more rests. */
const PATIENCE_MS = 2500;

/** Lets costly work through a piece at a time, so that players' moves get in between. */
export class Pacer {
  readonly #waiting: { readonly since: number; readonly admit: () => void }[] = [];

  waitTurn(): Promise<void> {
    return new Promise((admit) => {
      if (this.#waiting.push({ since: performance.now(), admit }) === 1) this.#turnSoon();
    });
  }

  #turnSoon(): void {
    const [first] = this.#waiting;
    if (!first) return;
    const turn = (): void => {
      this.#waiting.shift()?.admit();
      this.#turnSoon();
    };
    if (performance.now() - first.since > PATIENCE_MS) setImmediate(turn);
    else setTimeout(turn, REST_MS);
  }
}
