const beyondAscii = /[\u0080-\uffff]/;

// Accents, Arabic vowel marks and the tatweel, variation selectors, and characters with no width.
// Other marks stay: in Japanese or Hindi they make a different letter.
const ignored =
  /[\u0300-\u036f]|[\u064b-\u065f]|\u0670|[\ufe00-\ufe0f]|[\u00ad\u0640\u200b-\u200f\u2060\ufeff]/g;
const variantLetters = /[ßæœøđłıςيىكةەہ]/g;
const easternDigits = /[٠-٩۰-۹]/g;

const plainLetters: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ł: 'l',
  ı: 'i',
  ς: 'σ',
  '\u064a': '\u06cc', // Arabic yeh -> Persian yeh
  '\u0649': '\u06cc', // alef maksura -> Persian yeh
  '\u0643': '\u06a9', // Arabic kaf -> keheh
  '\u0629': '\u0647', // teh marbuta -> heh
  '\u06d5': '\u0647', // ae, which is left when heh with yeh above loses its mark -> heh
  '\u06c1': '\u0647', // heh goal -> heh
};

/** One spelling for text that differs in case, accents, width, or Arabic and Persian letters and digits. */
export function fold(text: string): string {
  if (!beyondAscii.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ignored, '')
    .replace(variantLetters, (letter) => plainLetters[letter] ?? letter)
    .replace(easternDigits, (digit) => String(digit.charCodeAt(0) % 16))
    .normalize('NFC');
}
