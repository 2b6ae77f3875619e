import { wordSet } from '../text/word-set';

export const commonWords = wordSet`
  a o os as um uma é são está estão foi não nunca jamais sempre e ou mas de do da dos das em no na nos nas ao aos
  para pra por pelo pela com sem que se eu você me meu minha nosso nossa este esta esse essa isso isto neste nesse
  nesta nessa todo toda todos todas cada qualquer antes depois quando vez só apenas somente mais muito já agora nada
  use usa usar usamos faça rode escreva evite prefira prefiro prefere mantenha responda deve devem tem fica ficam
  quero pode favor testes arquivo arquivos projeto usuário código mensagens respostas seja até aqui daqui
  vc pq tá sou estou tenho gosto crie cria abra abre coloque coloca adicione adiciona deixe deixa pergunte pergunta peça
  fale trate siga guarde salve faz fazer ser ter vai vão pare para chega proibido sobre entre fora partir ainda onde qual
  então também seu sua seus suas meus minhas ele ela mim comigo lá num numa novo nova teste dados banco erro erros nome nomes
  aspas linha linhas senha chave tela precisa precisam roda rodar hoje tudo bem mesmo assim pois desde dois duas`;
