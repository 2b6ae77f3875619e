import type { Glossary } from '../meaning/glossary';
import { romanceStem } from '../meaning/romance-stem';

export const glossary: Glossary = {
  roles: {
    empty: `
      o, os, as, um, uma, este, esta, esse, essa, isso, eu, me, meu, minha, você, seu, sua, nosso, nossa, nós, aqui, se,
      sempre, por favor, todo, toda, todos, todas, cada, qualquer, também, muito, vez, vezes, deve, devem, tem que, têm que,
      tem de, têm de, tem, têm, há, existe, existem, próprio, própria, o usuário, quer, quer que, quero, quero que, de agora em diante, daqui pra frente,
      a partir de agora, mantenha, manter, faça, fazer, feito, feita, feitos, coloque, ponha, nada, mais, como, por padrão, toda vez que`,
    is: 'é, são, está, estão, ser, seja, sejam, estar, sou',
    and: 'e, mas',
    not: 'não, nunca, jamais, nem, nenhum, nenhuma, nada de',
    opposite:
      'evite, evitar, evita, proibido, proibida, proibidos, proibidas, pare de, pule, omita, deixou de, deixamos de',
    instead: 'em vez de, em vez do, em vez da, ao invés de, no lugar de, no lugar do, no lugar da',
    without: 'sem',
    when: 'quando, sempre que, que, caso, enquanto',
    because: 'porque, pois, já que, para que, motivo, senão',
    changed: 'agora, mudou, mudamos, passou, passou a, passamos a, migramos, migrou, atualmente, adiado',
    in: 'em, no, na, nos, nas, às, aos, num, numa, neste, nesta, dentro de',
    for: 'para, pra',
    with: 'com, usando, via',
    to: 'a, ao',
    from: 'desde, a partir de, a partir da, a partir do',
    by: 'por, pelo, pela, pelos, pelas',
    of: 'de, do, da, dos, das',
  },
  concepts: `
    use: usar, use, usa, usam, usamos, usado, utilizar, empregar, adotar | run: rodar, executar, escutar | write: escrever, escrito, redigir
    add: adicionar, acrescentar | give: dar, dê | store: guardar, armazenar, salvar, gravar, mantido | need: precisar, exigir, requerer
    send: enviar, mandar | take: levar, demorar, durar | prefer: preferir, prefira, prefiro, privilegiar | allow: permitir, pode, liberado
    make: criar | locate: ficar, morar, localizado, hospedado, definido | plan: previsto, marcado, agendado
    happen: acontecer, ocorrer | own: cuidar, responsável, responsabilidade, pertencer, dono | name: nome, nomear | work: trabalhar, funcionar
    support: suportar, suporte | know: saber, conhecer | like: gostar | speak: falar | accept: aceitar | call: chamar | depend: depender
    include: incluir, inclua, conter | install: instalar | ask: perguntar, consultar, pedir permissão, peça permissão, peça confirmação, permissão
    answer: responder, resposta | edit: editar, modificar, alterar, mexer, tocar | delete: apagar, remover, excluir, deletar
    dependency: dependência, pacote, biblioteca | test: teste, suíte de testes | doc: documentação | database: banco de dados, banco, base de dados
    release: publicar, lançar, lançamento, sair, sai, saem | deploy: implantar | commit: commitar, comitar | merge: mesclar, mergear | push: subir
    format: formatar, formatador | indent: indentar, recuo | project: projeto, repositório | code: código | file: arquivo, ficheiro
    change: mudança | new: novo | message: mensagem | user: usuário | direct: direto, diretamente | folder: pasta, diretório
    error: erro, exceção | function: função | variable: variável | config: configuração | production: produção | app: app, aplicativo
    team: time, equipe | start: começar, iniciar | check: verificar, conferir, checar | show: mostrar, exibir | update: atualizar
    comment: comentário, comentar | expire: expirar, vencer | limit: limite, máximo, até | minimum: mínimo, pelo menos
    before: antes | after: depois, após | temporary: por enquanto, por ora | sometimes: nem sempre, às vezes
    enable: ativar, habilitar, ligado | opposite enable: desativar, desabilitar, desligado
    short: curto, breve, conciso, sucinto, objetivo | long: longo, detalhado, extenso | small: pequeno | large: grande
    single: simples | double: duplo | formal: formal | informal: informal | private: privado | need: obrigatório | opposite need: opcional
    manual: manual, manualmente, à mão | automatic: automático | absolute: absoluto | relative: relativo | uppercase: maiúscula | lowercase: minúscula
    beginner: iniciante | expert: experiente, especialista | dark: escuro | light: claro | space: espaço | tab: tabulação | local: local, horário local
    english: inglês | portuguese: português | spanish: espanhol | french: francês | morning: manhã | afternoon: tarde | night: noite
    monday: segunda | tuesday: terça | wednesday: quarta | thursday: quinta | friday: sexta | saturday: sábado | sunday: domingo | empty: feira
    january: janeiro | february: fevereiro | april: abril | june: junho | july: julho | august: agosto | september: setembro
    october: outubro | november: novembro | december: dezembro | second: segundos | minute: minuto | hour: hora
    day: dia, dias, diário, diariamente | week: semana, semanal | month: mês, meses, mensal | year: ano, anos, anual
    2: dois, duas | 3: três | 4: quatro | 5: cinco | 6: seis | 7: sete | 8: oito | 10: dez | 12: doze | 15: quinze | 20: vinte
    30: trinta | 40: quarenta | 50: cinquenta | 60: sessenta | 90: noventa | 100: cem | 200: duzentos | 500: quinhentos | 1000: mil
    3600s: uma hora | 1800s: meia hora | 604800s: uma semana | 31536000s: um ano
    mode: modo | take: valer, válido | memory: memória | shared: compartilhado | separate: separado | fast: rápido | slow: lento
    top: topo | internal: interno | external: externo | tell: avisar, informar | explain: explicar | generate: gerar | pin: fixar`,
  // "Segunda" (Monday) and "segundo" (second) must not share a stem.
  stem: (word) => (word.startsWith('segund') ? word.replace(/s$/, '') : romanceStem(word)),
  split: (word) => word.split(/(?<=[a-z])-(?=[a-z])/),
  isVerbLast: false,
};
