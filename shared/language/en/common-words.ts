import { wordSet } from '../text/word-set';

/** Words that show a text is English. One that is also Portuguese or Spanish is in their lists too. */
export const commonWords = wordSet`
  a an the is are was were be am do does not no never always and or but to of in on at for with without from by as
  i we you it me my our your this that these those all every each any before after when if than instead only please
  use keep write run should must will can have has what why how user
  prefer avoid make add ask be get put stop over out up into about there they them its more one first new so just`;
