import type { Imperative, VerbType } from '../mood/cues';
import { wordSet } from '../text/word-set';
import type { Word } from '../text/words';

/** Present stems, formal and spoken. An order is ب or ن, the stem, and perhaps a plural ending. */
export const presentStems = wordSet`
  کن ده زن نویس گو گذار ذار گیر پرس خوان خون ساز فرست بر آور یاور یار رو مان مون بین بند چین ریز کش یانداز نداز
  دار باش شو شکن سنج پذیر خواه چسبان گرد گردان گردون یا`;
const bareOrders = wordSet`کن کنید کنین باش باشید دار دارید بردار بردارید برگردان برگردون برنگردان درنیار`;

/** Most verbs are a noun and a light verb, so the noun tells what kind of order it is. */
const habits = wordSet`
  استفاده پرهیز خودداری اجتناب دوری رعایت پیروی نگه حفظ ترجیح جواب پاسخ صحبت حرف نامگذاری ذخیره اجازه تایید سوال
  بپرس بپرسید باش باشید خطاب کار`;
const edits = wordSet`اضافه حذف پاک آپدیت به‌روز تغییر`;
const tasks = wordSet`
  درست رفع پیدا دیباگ ریفکتور بازنویسی پیاده پیاده‌سازی منتقل تبدیل ترجمه ادامه نگاه کمک عوض امتحان مقایسه حل باز
  ریستارت اصلاح صبر ببین بگرد برگردان برگردون بساز`;
const copulas = wordSet`است هست هستند هستم هستیم نیست نیستند بود بودند دارد دارند داره دارن ندارن هستن نیستن بوده داریم دارم ندارد نداره ندارید نداری شد شده شدند کرد کردیم ماست`;

function orderIn(text: string): { isNegated: boolean } | null {
  if (bareOrders.has(text)) return { isNegated: /^.?.?ن[^ی]/.test(text) };
  const [, prefix, stem] = /^([بن])(.+?)(?:ید|ین)?(?:ش|شون)?$/.exec(text) ?? [];
  const isOrder = presentStems.has(stem) || (prefix !== undefined && presentStems.has(text.slice(1)));
  return isOrder ? { isNegated: prefix === 'ن' } : null;
}

export function isFiniteVerb({ text }: Word): boolean {
  return copulas.has(text) || /^(?:بر|در)?ن?می.+[دمنهی]$/.test(text);
}

function typeOf(verb: string, noun: string | undefined): VerbType {
  if (habits.has(verb) || habits.has(noun)) return 'habit';
  if (edits.has(noun)) return 'edit';
  return tasks.has(verb) || tasks.has(noun) ? 'task' : 'action';
}

/** "…بذاری", "that you put", is an order at the end of a sentence. */
function closingOrderIn(text: string): { isNegated: boolean } | null {
  return text.endsWith('ی') ? orderIn(text === 'کنی' ? 'کن' : text.slice(0, -1)) : null;
}

/** The verb comes last, so the order is looked for through the whole clause. */
export function readImperative(clause: Word[]): Imperative | null {
  for (const [index, word] of clause.entries()) {
    const order = orderIn(word.text) ?? (index === clause.length - 1 ? closingOrderIn(word.text) : null);
    if (!order || copulas.has(word.text)) continue;
    const object = clause.filter((other) => other !== word);
    return { type: typeOf(word.text, clause[index - 1]?.text), isNegated: order.isNegated, object };
  }
  return null;
}
