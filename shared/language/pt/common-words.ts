import { wordSet } from '../text/word-set';

/** Without accents, so that reading an English prompt never pays for Unicode normalisation. */
export const commonWords = wordSet`
  a o os as um uma sao estao foi nao nunca jamais sempre e ou mas de do da dos das em no na nos nas ao aos
  para pra por pelo pela com sem que se eu voce me meu minha nosso nossa este esta esse essa isso isto neste nesse
  nesta nessa todo toda todos todas cada qualquer antes depois quando vez so apenas somente mais muito ja agora nada
  use usa usar usamos faca rode escreva evite prefira prefiro prefere mantenha responda deve devem tem fica ficam
  quero pode favor testes arquivo arquivos projeto usuario codigo mensagens respostas seja ate aqui daqui
  vc pq ta sou estou tenho gosto crie cria abra abre coloque coloca adicione adiciona deixe deixa pergunte pergunta peca
  fale trate siga guarde salve faz fazer ser ter vai vao pare para chega proibido sobre entre fora partir ainda onde qual
  entao tambem seu sua seus suas meus minhas ele ela mim comigo la num numa novo nova teste dados banco erro erros nome nomes
  aspas linha linhas senha chave tela precisa precisam roda rodar hoje tudo bem mesmo assim pois desde dois duas`;
