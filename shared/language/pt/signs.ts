import type { Signs } from '../hindsight/signs';
import { phrases } from '../text/phrases';

export const signs: Signs = {
  ours: phrases`nosso|nossa|nossos|nossas|somos, a|da gente, o|do time, a|da|na equipe|empresa`,
  mine: phrases`
    eu só|não|sempre|nunca? uso|trabalho|leio|reviso|rodo|faço|gosto|prefiro|falo|cuido, ^ uso|trabalho|sou, não sou|manjo|enxergo, eu mesmo|mesma, sou eu, faço|rodo eu
    meu|minha editor|shell|terminal|máquina|notebook|fuso|inglês`,
  asides: phrases`aliás|fyi|lembrando|detalhe|atenção|obs, a propósito, pra|para você|vc? saber|constar, fica a dica, ^ cuidado|lembra|lembre, já te? falei|disse`,
  sweeps: phrases`sempre|nunca|jamais|todo|toda|todos|todas|tudo|cada|qualquer|nada|ninguém|nenhum|nenhuma|só|apenas|somente|inteiro|inteira, por padrão`,
  reasons: phrases`porque|pois|senão|portanto, ^ então, por isso|causa, já que`,
  states: phrases`
    fica|ficam|mora|moram|vive|vivem|significa|pertence|pertencem|usa|usam|segue|seguem|leva|levam|custa|suporta|aceita|guarda, quer dizer, se chama, não se *a|*e, quem ... é, não tem|têm|existe
    roda|rodam|sobe|vai|vão|vem|vêm|passa|passam|sai|saem|escuta|começa|fecha em|no|na|nos|nas|do|da|de|por|pelo|pela|pro|pra|via, quem faz|cuida|roda|aprova, só tem|funciona|roda
    é|são sempre|só? em|no|na|de|do|da|feito|feita|feitos|feitas|*ado|*ada|*ados|*adas|*idos|*idas`,
  copulas: phrases`é|são`,
  limits: phrases`
    congelado|congelada|protegido|protegida|compartilhado|compartilhada|gerado|gerada|gerados|geradas|legado|legada|bloqueado|bloqueada|sobrescrito|sobrescrita|descontinuado
    exige|exigem|exigência|limite|cota|mínimo|mínima|máximo|máxima|política|convenção|padrão|regra|lei|contrato|lgpd|auditoria|combinado
    de propósito, não vale|serve, somente|só leitura, tem|têm que|de, precisa|precisam de|ser|estar|passar|ter, não pode|podem, sem acesso|internet, não tem acesso, preso|presos no|na|em`,
  surroundings: phrases`
    homologação|staging|prod|produção|sandbox|ci|vpn|proxy|rede|cluster|servidor|servidores|máquina|porta|região|repo|repositório|projeto|pasta|diretório|banco|tabela|tabelas|biblioteca|ambiente|código|versão|arquivos|backend|windows|linux|docker
    time|equipe|empresa|escritório|cliente|clientes|fornecedor|financeiro|jurídico|qa|pessoal|deploy|deploys|releases|testes|datas|horários|valores|textos|sexta|segunda|madrugada|fiscal|fuso, dia|dias útil|úteis`,
  decisions: phrases`combinamos|decidimos|migramos|adotamos|abandonamos|tiramos|paramos`,
  reproaches: phrases`por que você|vc, você|vc *ou|*eu|*iu|fez, ^ errado|não $, ^ para|pera|peraí|espera $, de novo, assim não`,
  dealings: phrases`me pergunta|pergunte|avisa|avise|chama|chame|responde|responda|explica|explique|trata, comigo, não precisa me? *r, suas respostas, antes de *r, quem ... sou eu`,
  moments: phrases`demo|hotfix|protótipo|reunião|urgente|emergência|temporário|provisório|excepcionalmente|quase|descartável, até eu|que|amanhã, nesse|neste|nessa|nesta aqui, ^ só para|pra, para|pra esse|essa|este|esta, depois eu|a, mais tarde, em uma hora, semana que vem, com pressa, enquanto, tô|estou *ndo ele|ela|isso|nele|nela, é só um|uma|pra|para`,
  underway: phrases`está|estão|tá|tão|tô|estou|estamos *ndo, fora do ar, quero ver|olhar|testar|revisar|conferir, não terminou`,
  commissions: phrases`implementa|implemente|investiga|acha, adiciona|adicione isso, dá|dê uma olhada, adiciona|adicione a validação|regra`,
  faults: phrases`
    falha|falham|quebra|quebrado|quebrada|trava|cai|lento|lenta|errado|errada|errados|vazio|vazia|erro|bug|some|duplica|duplicado|aparece|aparecem|mostra|retorna|parece|ainda|demais|estranho|404|500
    não funciona|carrega|abre|salva|bate|chega|atualiza|compila|passa, às vezes, passa|passam local|localmente, demora|demorando, quando|depois eu|que|do|da, que eu, fica|ficam *ado|*ada|*ando`,
  events: phrases`
    foi|foram|era|estava|tava|deu|fez|fiz|vi|veio|ficou|quebrou|funcionou|passou|parou|mudou|sumiu|falhou|acabei|vou|vamos|bora|já|seria, está|estão|tá|tô|estou|estamos *ndo
    eu|você|vc *ei|*ou, precisamos|preciso|quero|podemos|pediu, gente precisa|pode`,
  here: phrases`aqui, neste|nesse produto|código|sistema|serviço`,
  objects: phrases`o|um|uma|isso|esse|essa`,
  known: phrases`o|a|ele|ela|eles|elas|isso|isto|esse|essa|este|esta|esses|essas|você|vc|seu|sua|um|uma|não|sim|eu|tá|está|ficou|pode|tudo|nada`,
  endings: { we: /^(?!(?:últ|próx|mín|máx)imos).{2,}[aei]mos$/i, past: /^(?!estou).{3,}(?:ou|aram)$/i },
};
