import { isHangul, keystrokes } from './hangul';

// Folded. Words that are also technical terms (os, eu, sin, era) are left out.
const english = `a about above after again against all also am an and any are aren as at be because been before
being below between both but by can cannot could couldn d did didn do does doesn doing don down during each few for
from further had hadn has hasn have haven having he her here hers herself him himself his how i if in into is isn it
its itself just ll m may me might more most must my myself no nor not now of off on once only or other our ours out
over own re s same shall she should shouldn so some such t than that the their theirs them themselves then there
these they this those through to too under until up us ve very was wasn we were weren what when where which while who
whom whose why will with would wouldn you your yours yourself`;

const portugueseAndSpanish = `al ao aos aqui com como con cual cuales cuando da das de del desde donde dos e el ela
elas ele eles ella ellos em en entre es esa ese eso essa esse esta estan estao estas este esto estos foi fue ha hay
isso isto ja la las le les lo los mais mas meu mi minha mis muito muy na nao nas ni nos nossa nosso nuestra nuestro o
onde ou para pela pelo pero por porque quais qual quando que quem quien sao se sem ser seu si sobre su sua sus
tambem tambien te tem tiene tu um uma un una unas unos voce y ya yo`;

const persian = `و در به از که را با این ان است برای یک تا هم یا اما اگر بر هر چه چی چرا چطور چگونه کجا کدام ایا من
تو ما شما او انها می نمی ها های هایی ترین ای ی بود شد شده شود هست هستند نیست باید کن کنم کنید کند کرد کردن رو`;

const unspaced = `的 了 是 在 我 你 他 们 和 与 吗 呢 吧 把 被 这 那 个 有 也 就 都 请 什么 怎么 如何 我们 这个 一个 一下
の は が を に で と も へ か す ま し て た い る な です ます する して この その`;

const korean = '은 는 이 가 을 를 에 의 도 로 다 요 하 해 에서 니다';

let koreanWords: Set<string> | undefined;
let stopWords: Set<string> | undefined;

export function isStopWord(word: string): boolean {
  if (isHangul(word)) return (koreanWords ??= new Set(keystrokes(korean).split(' '))).has(word);
  stopWords ??= new Set([english, portugueseAndSpanish, persian, unspaced].join(' ').split(/\s+/));
  return stopWords.has(word);
}
