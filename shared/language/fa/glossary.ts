import type { Glossary } from '../meaning/glossary';
import { presentStems } from './verbs';

const nounSuffix = /(?<=..)(?:هایی|هایت|های|ها)$/;
const verb = /^(نمی|می|ب|ن)(.+?)(?:یم|ید|ند|ین|[مدهی])?$/;
const irregularNegatives = new Map([
  ['نیست', 'است'],
  ['نیستند', 'است'],
  ['نباید', 'باید'],
  ['نشده', 'شده'],
  ['نشه', 'بشه'],
  ['نباشه', 'باشه'],
  ['نشود', 'شود'],
]);

/** A verb becomes its present stem, marked so as not to be taken for a noun, after its negation if it has one. */
function split(word: string): string[] {
  const positive = irregularNegatives.get(word);
  if (positive) return ['نه', positive];
  const [, prefix, shortest] = verb.exec(word) ?? [];
  if (prefix === undefined || word === 'برای' || word === 'باید') return [word];
  const rest = word.slice(prefix.length);
  const stem = [rest, shortest, rest.slice(0, -1)].find((candidate) => presentStems.has(candidate));
  if (stem === undefined) return prefix === 'نمی' ? ['نه', `می${rest}`] : [word];
  return prefix.startsWith('ن') ? ['نه', `می${stem}`] : [`می${stem}`];
}

export const glossary: Glossary = {
  roles: {
    empty: `
      را, رو, یک, یه, این, آن, من, ما, تو, همیشه, حتماً, لطفاً, هر, همه, تمام, هم, باید, بار, خیلی, کاربر, از این به بعد, به عنوان, به صورت,
      کن, کنید, کردن, کرده, کرد, زدن, شده, شد, شود, شوند, دارد, دارند, داریم, دار, داشته, نگه, انجام, قرار, هرگز, هیچ‌وقت, هیچ وقت, هیچ,
      میشه, میشن, بشه, داره, دارن, می‌کن, می‌ده, می‌زن, می‌شو, می‌دار, می‌گذار, می‌ذار, می‌گیر, می‌خواه, پیش‌فرض, به طور`,
    is: 'است, باشه, باشن, هست, هستند, باشد, باشند, باش, می‌باش',
    and: 'و, ولی, اما',
    not: 'نه',
    opposite: 'پرهیز, خودداری, اجتناب, ممنوع',
    instead: 'به جای, به‌جای, بجای',
    without: 'بدون',
    when: '',
    because: 'چون, زیرا, وگرنه',
    changed: 'حالا, الان, اکنون, دیگر, دیگه, منتقل',
    in: 'در, روی, توی, داخل',
    for: 'برای',
    with: 'با',
    to: 'به',
    from: 'از',
    by: 'توسط',
    of: '',
  },
  concepts: `
    use: استفاده | run: اجرا | write: می‌نویس, نوشته, نوشتن | add: اضافه, افزودن | store: ذخیره, نگهداری | need: نیاز, لازم
    send: ارسال, می‌فرست | make: می‌ساز, ساخته, ایجاد | take: اعتبار, معتبر, طول, می‌کش | prefer: ترجیح | allow: مجاز | locate: قرار دارد, قرار دارند, میزبانی | work: کار
    own: مسئول, مسئولیت, مالک, عهده | name: نام, اسم | support: پشتیبانی | know: بلد | install: نصب
    ask: می‌پرس, اجازه, سؤال, هماهنگ | answer: جواب, پاسخ | edit: ویرایش, دست, دستکاری | delete: حذف, پاک
    dependency: وابستگی, کتابخانه, پکیج, بسته | test: تست, آزمون | doc: مستندات | database: پایگاه داده, پایگاه‌داده, دیتابیس
    release: منتشر, انتشار, ریلیز | deploy: دیپلوی, استقرار, مستقر | commit: کامیت | merge: ادغام, مرج | push: پوش | lint: لینتر, لینت
    log: لاگ | indent: تورفتگی | project: پروژه, مخزن, ریپو | code: کد | file: فایل | change: تغییر, تغییرات | new: جدید, تازه
    message: پیام | direct: مستقیم, مستقیماً | branch: شاخه, برنچ | folder: پوشه, دایرکتوری | error: خطا, ارور | function: تابع, توابع
    production: عملیاتی, پروداکشن | team: تیم, گروه | comment: کامنت | emoji: ایموجی, شکلک | backup: پشتیبان, بکاپ, پشتیبان‌گیری
    limit: حداکثر, سقف | minimum: حداقل | before: قبل, پیش | after: بعد, پس | temporary: فعلاً, موقتاً
    enable: فعال, روشن | opposite enable: غیرفعال, غیر فعال, خاموش
    short: کوتاه, مختصر, خلاصه | long: بلند, طولانی, مفصل | small: کوچک | large: بزرگ | formal: رسمی | informal: خودمانی, غیررسمی
    public: عمومی | private: خصوصی | need: اجباری, الزامی | opposite need: اختیاری | manual: دستی | automatic: خودکار
    beginner: مبتدی, تازه‌کار | expert: حرفه‌ای, باتجربه | space: فاصله, اسپیس | tab: تب | local: محلی
    english: انگلیسی | persian: فارسی | morning: صبح | afternoon: عصر | night: شب | linux: لینوکس | windows: ویندوز | macos: مک
    python: پایتون | java: جاوا | typescript: تایپ‌اسکریپت | javascript: جاوااسکریپت | postgres: پستگرس | redis: ردیس
    saturday: شنبه | sunday: یکشنبه, یک شنبه | monday: دوشنبه, دو شنبه | tuesday: سه‌شنبه, سه شنبه | wednesday: چهارشنبه, چهار شنبه
    thursday: پنجشنبه, پنج شنبه | friday: جمعه | second: ثانیه | minute: دقیقه | hour: ساعت | day: روز, روزانه | week: هفته, هفتگی
    month: ماه, ماهانه | year: سال, سالانه | 2: دو | 3: سه | 4: چهار | 5: پنج | 6: شش | 7: هفت | 8: هشت | 10: ده | 12: دوازده
    15: پانزده | 20: بیست | 30: سی | 40: چهل | 50: پنجاه | 60: شصت | 90: نود | 100: صد | 1000: هزار | 3600s: یک ساعت | 1800s: نیم ساعت`,
  stem: (word) => word.replace(nounSuffix, '').replace(/(?<=..ه)ی$/, ''),
  split,
  isVerbLast: true,
};
