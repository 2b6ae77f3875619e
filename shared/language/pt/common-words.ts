import { wordSet } from '../text/word-set';

export const commonWords = wordSet`
  a o os as um uma é são está estão foi não nunca jamais sempre e ou mas de do da dos das em no na nos nas ao aos
  para pra por pelo pela com sem que se eu você me meu minha nosso nossa este esta esse essa isso isto neste nesse
  nesta nessa todo toda todos todas cada qualquer antes depois quando vez só apenas somente mais muito já agora nada
  use usa usar usamos faça rode escreva evite prefira prefiro prefere mantenha responda deve devem tem fica ficam
  quero pode favor testes arquivo arquivos projeto usuário código mensagens respostas seja até aqui daqui`;
