import { phrases } from '../text/phrases';

export const practices = phrases`
  commits|commitar|prs|branches|git|rebase|squash|main|master|develop|hooks|ci, mensagem|mensagens de commit|erro|log, pull request|requests
  os pr, force push, comentários|docstring|docstrings|documentação|changelog|títulos|markdown|emojis|emoji|inglês|português
  resposta|respostas|explicações|resumos|desculpas|jargão|tom|conciso|breve|direto|permissão|aprovação|confirmação
  dependência|dependências|bibliotecas|pacotes|lockfile|versões|gerados|gerado|sudo
  variáveis|funções|métodos|classes|componentes|módulos|imports|exports|nomes|identificadores|constantes|globais|tipos|tipagem
  exceções|callbacks|ternários|abstrações|abreviações|strings|tabs|espaços|aspas|indentação|snake_case|camelcase|kebab-case|estilo|inline
  linter|lint|formatador|logger|logs|warnings|mocks|fixtures|cobertura|unitários|integração
  migrações|migrations|consultas|queries|sql|endpoints|rotas|controllers|scripts|utc|segredos|credenciais|senhas|produção
  regra|regras|lógica de negócio, números mágicos, dados reais|pessoais|sensíveis, variável de ambiente, ponto e vírgula, em|sem|nos teste|testes`;

export const features = phrases`
  botão|botões|página|tela|modal|menu|spinner|ícone|formulário|campo|cabeçalho|rodapé|card|aba|painel|gráfico|lista|linha|coluna|tabela
  usuário|usuários|visitantes|carrinho|checkout|pedido|pedidos|preço|fatura|convite|convites|login|cadastro|clique|clicar
  notificação|filtro|filtros|resultado|total|exportação|upload|job|funcionalidade`;
