import { setTimeout as sleep } from 'node:timers/promises';

/** Runs the page's clock fast while some work goes on, a beat at a time. */
export async function hurried(page, work) {
  let isDone = false;
  const working = work.finally(() => {
    isDone = true;
  });
  while (!isDone) await Promise.all([page.clock.fastForward(1500), sleep(60)]);
  await working;
}
