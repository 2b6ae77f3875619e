import type { TransienceCues } from '../text/dates';
import { phrases } from '../text/phrases';

export const transience: TransienceCues = {
  forNow: phrases`
    فعلاً|موقتاً, فقط امروز, همین یک بار, تا فردا`,
  inProgress: phrases`
    در حال انجام|بررسی|رفع|کار|دیباگ, در دست انجام|بررسی, نیمه‌کاره`,
  deadlines: phrases`
    تا|مهلت|ددلاین`,
  notDeadlines: phrases`تا وقتی|اینکه`,
  history: phrases`بود|بودند|می‌کردیم|می‌کرد|داشت`,
  conditions: phrases`اگر|اگه|وقتی|قبل|بعد`,
  months: 'ژانویه فوریه مارس اوریل مه ژوین ژوییه اوت سپتامبر اکتبر نوامبر دسامبر'.split(' '),
};
