// The table of facts, from the moment that it opens: typing in its search box, scrolling, and sorting.
import type { Page } from 'playwright';
import { factsIn } from '../support/drive';
import { Inventor } from '../support/inventor';
import { settledMachine, sizes, type Machine } from '../support/machine';
import { check, interleave, p95 } from '../support/measure';
import { reportFigure, reportRatio, reportRemark } from '../support/report';
import { hostName, openAtFacts } from '../support/window';

/** Runs in the page: from the next event of that type to the end of the frame that shows the engine's answer. */
function watchFor(type: string): { ms: Promise<number> } {
  const ms = new Promise<number>((resolve) => {
    let start = 0;
    document.addEventListener(type, ({ timeStamp }) => (start = timeStamp), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      if (start === 0 || !document.querySelector('[role=grid][aria-busy=false]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ['aria-busy'] });
  });
  return { ms };
}

async function untilPainted(page: Page, type: string, act: () => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle(watchFor, type);
  await act();
  return watch.evaluate(({ ms }) => ms);
}

/** Types two words of a fact letter by letter, and clears the box. */
async function typist(
  machine: Machine,
): Promise<{ page: Page; search(): Promise<number[]>; close(): Promise<void> }> {
  const [inventor, facts] = [new Inventor(4), factsIn(machine.drive)];
  const window = await openAtFacts(machine);
  const { page } = window;
  await page.locator('#entry-search').focus();
  const search = async (): Promise<number[]> => {
    const times: number[] = [];
    for (const letter of inventor.phrase(inventor.oneOf(facts), 2)) {
      times.push(await untilPainted(page, 'keydown', () => page.keyboard.type(letter)));
    }
    check((await page.locator('.entry-rows [role=row]').count()) > 0, 'the search to find its fact');
    await page.keyboard.press('ControlOrMeta+A');
    return [...times, await untilPainted(page, 'keydown', () => page.keyboard.press('Backspace'))];
  };
  return { ...window, search };
}

/** By the wheel, and by jumps as of a dragged scroll bar. The browser reports only tasks over 50 ms. */
async function longTasksWhileScrolling(page: Page): Promise<number[]> {
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });
  const grid = page.getByRole('grid');
  await grid.hover();
  for (let step = 1; step <= 200; step++) {
    if (step % 10 === 0)
      await grid.evaluate((element, share) => element.scrollTo(0, element.scrollHeight * share), step / 210);
    else await page.mouse.wheel(0, 240);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  check((await grid.evaluate(({ scrollTop }) => scrollTop)) > 1e6, 'the table to scroll');
  return tasks.jsonValue();
}

async function main(): Promise<void> {
  reportRemark(hostName);
  const machines = [settledMachine(sizes.small), settledMachine(sizes.large)] as const;
  const [small, large] = [await typist(machines[0]), await typist(machines[1])];
  const times = await interleave(
    { rounds: 12 },
    { small: () => small.search(), large: () => large.search() },
  );
  reportRatio(
    'Keystroke to painted rows, p95, 100,000 / 1,000',
    [p95(times.large.flat()), p95(times.small.flat())],
    3,
  );
  await small.close();

  reportFigure(
    'Tasks over 50 ms while scrolling 100,000',
    (await longTasksWhileScrolling(large.page)).length,
    'tasks',
    0,
  );
  const headers = large.page.getByRole('columnheader').getByRole('button');
  const sorts: number[] = [];
  for (const header of await headers.all())
    sorts.push(await untilPainted(large.page, 'click', () => header.click()));
  reportFigure('The slowest first sort by a column', Math.max(...sorts), 'ms');
  await large.close();
}

void main();
