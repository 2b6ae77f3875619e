import type { TransienceCues } from '../text/dates';
import { phrases } from '../text/phrases';

export const transience: TransienceCues = {
  forNow: phrases`
    for now, for the moment, for the time being, just|only this once, for today|tonight, this time $, temporarily $
    ^ temporarily, is|are temporarily disabled|off|down|skipped|broken|paused|pinned|unavailable, until tomorrow|tonight, this morning|afternoon, for this session|week|sprint`,
  inProgress: phrases`
    currently|still working|debugging|investigating|refactoring|migrating|fixing|implementing|waiting, ^ wip
    is|are still? in progress $, ^ work in progress, ^ in progress, in the middle of *ing, halfway through, left off, ^ next step $, ^ todo $
    am|are working on ... now|today, not yet? finished|done|merged yet, ^ waiting for|on, ^ current task|status`,
  deadlines: phrases`
    until|till|through|due|deadline|expires|ends, no later than, scheduled|planned|set for, must|should|will|needs ... by|before|on`,
  notDeadlines: phrases`due to, through the|a`,
  history: phrases`was|were|had|used|did|ran|since|moved|migrated|created|written|dated|older`,
  conditions: phrases`if|when|whenever|while|before|after`,
  months: 'january february march april may june july august september october november december'.split(' '),
};
