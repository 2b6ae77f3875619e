const standIn = /x{6}|\*{3}|\.{3}|…|•{3}|your[-_]|[-_]here$|redacted|placeholder|change-?me|^example/i;
const reference = /^(?:[$%<{[(]|~?\.{0,2}\/[\w.-]+\/|[a-z]{2,12}:\/\/|arn:|vault:)/;
const environmentName = /^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$/;
const expression = /^[A-Za-z_][\w.]*[([<]|^[A-Za-z_]+(?:[./][A-Za-z_-]+)+$/;
const fileName = /\.(?:json|ya?ml|toml|txt|env|pem|key|md|[jt]s|py|sh)$/;
const measure = /^v?\d{1,4}(?:[-.]?[A-Za-z]+)+$|^\d{4}-\d\d-\d\d/;
const technicalName =
  /^(?:sha|md|aes|rsa|[hre]s|base|utf|argon|pbkdf|oauth|ed|x|uuid|u?int|bcrypt|1password)[-v]?\d*[a-z]{0,2}(?:-[a-z]+\d*)*$/i;

/** `$TOKEN`, `<your-key>`, `ghp_xxxxxxxx`: it shows where a secret goes. */
export function isPlaceholder(value: string): boolean {
  return standIn.test(value) || reference.test(value) || environmentName.test(value);
}

function namesSomethingElse(value: string): boolean {
  const isCode = expression.test(value) || fileName.test(value);
  const isTerm = value.length < 16 && (measure.test(value) || technicalName.test(value));
  return isPlaceholder(value) || isCode || isTerm;
}

function changesCaseOften(value: string): boolean {
  const changes = value.match(/[a-z][A-Z]/g)?.length ?? 0;
  return changes >= 3 && changes * 5 >= value.length;
}

/** People choose passwords, so they can be short: anything that is not a word or a name counts. */
export function looksLikePassword(value: string): boolean {
  if (value.length < 6 || namesSomethingElse(value)) return false;
  const hasSymbolInWord = /[A-Za-z][!@#$%^&*+]|[!@#$%^&*+][A-Za-z]/.test(value);
  return /\d/.test(value) || hasSymbolInWord || changesCaseOften(value);
}

/** Machines choose keys and tokens, so they are long and mix letters with digits. */
export function looksLikeKey(value: string): boolean {
  if (value.length < 12 || namesSomethingElse(value)) return false;
  const isNumberedName = /^[a-z]+(?:[-_][a-z]+)+[-_]v?\d{1,2}$/.test(value);
  const isMixed = /\d/.test(value) && /[A-Za-z]/.test(value);
  return (isMixed && !isNumberedName) || changesCaseOften(value);
}

/** In a URL or a `NAME=value` pair even a plain word is the password, unless it is one that manuals use. */
export function isLiteralPassword(value: string): boolean {
  const isStock = /^(?:pass(?:word|wd)?|pwd?|secret|token|test|postgres|root|admin|guest|user|dev)$/i;
  const isKeyword = /^(?:true|false|null|none|undefined|string|required|optional)$/i;
  return value.length >= 4 && !isPlaceholder(value) && !isStock.test(value) && !isKeyword.test(value);
}
