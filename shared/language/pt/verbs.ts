import type { RomanceVerbs } from '../mood/romance-verbs';
import { wordSet } from '../text/word-set';

const finiteVerbs = wordSet`
  é são era eram foi foram está estão estava tem têm há fica ficam vai vão roda rodam usa usam leva levam demora
  demoram pode podem deve devem precisa precisam funciona falha falhou quebrou acontece retorna devolve expira parece
  dá deu quebra trava cai aparece carrega passa dura vale existe`;

export const verbs: RomanceVerbs = {
  byType: {
    habit: wordSet`
      usar utilizar preferir prefirir evitar manter mantenher seguir sigir tratar perguntar pedir responder falar
      nomear prefixar indentar guardar armazenar fixar ser assumir limitar priorizar respeitar consultar confirmar
      avisar omitir preservar reutilizar citar adotar optar privilegiar empregar assinar`,
    action: wordSet`
      abrir anotar aplicar apresentar chamar checar colocar começar
      comecar comentar commitar comitar conferir confirir dar declarar definir deixar descrever desativar
      dividir dizer documentar editar enviar escrever esperar executar explicar exportar expor fazer fechar forçar formatar
      garantir ignorar importar incluir indicar informar inserir instalar inventar lançar ler logar mandar
      marcar mergear mesclar mexer mockar modificar mostrar ordenar organizar parar passar pôr propor publicar pular
      registrar repetir resumir retornar revisar rodar salvar separar sobrescrever subir sugerir sugirir
      terminar testar tocar trabalhar validar verificar versionar agrupar cobrir encerrar capturar esconder`,
    edit: wordSet`
      adicionar acrescentar alterar apagar atualizar criar deletar excluir gerar listar mudar reescrever remover tirar`,
    task: wordSet`
      corrigir consertar arrumar implementar refatorar renomear mover depurar investigar achar encontrar procurar olhar
      ver ajudar converter migrar reverter desfazer tentar continuar copiar extrair comparar analisar traduzir trocar
      aumentar diminuir reduzir otimizar simplificar limpar reiniciar resolver baixar ajustar`,
  },
  irregular: new Map([
    // Speech also negates these without the subjunctive: "não usa".
    ['usa', 'usar'],
    ['mexe', 'mexer'],
    ['coloca', 'colocar'],
    ['escreve', 'escrever'],
    ['inventa', 'inventar'],
    ['faca', 'fazer'],
    ['faz', 'fazer'],
    ['seja', 'ser'],
    ['diga', 'dizer'],
    ['diz', 'dizer'],
    ['peca', 'pedir'],
    ['ponha', 'por'],
    ['proponha', 'propor'],
    ['exponha', 'expor'],
    ['leia', 'ler'],
    ['veja', 'ver'],
    ['suba', 'subir'],
    ['nomeie', 'nomear'],
    ['mantem', 'manter'],
  ]),
  clitics: /-(?:me|se|nos|os?|as?|lhe)$/,
  isFiniteVerb: ({ text }) => finiteVerbs.has(text) || /^.{2,}[aei]mos$/.test(text),
  clauseOpeners: wordSet`que quando se porque pois onde como e mas ou antes depois enquanto qual`,
};
