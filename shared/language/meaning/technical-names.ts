/** Concepts that are written alike in every language, in the form of `Glossary.concepts`. */
export const technicalNames = `
  postgres: postgres, postgresql | mongodb: mongodb, mongo | kubernetes: kubernetes, k8s | golang: golang
  javascript: javascript, js | typescript: typescript, ts | node: node, nodejs, node.js | macos: macos, mac, osx, macbook
  windows: windows | vscode: vscode, vs code | redis: redis | aws: aws | sqs: sqs | jenkins: jenkins | emacs: emacs
  cypress: cypress | travis: travis | sqlite: sqlite | vite: vite | azure: azure | oracle: oracle | poetry: poetry
  prettier: prettier | biome: biome | gradle: gradle | svelte: svelte | vue: vue | angular: angular | django: django
  conda: conda | mocha: mocha | jasmine: jasmine | kafka: kafka | jira: jira | trello: trello | asana: asana | java: java
  scala: scala | elixir: elixir | ruby: ruby | memcached: memcached | puppeteer: puppeteer | rebase: rebase | master: master
  pr: pr, prs, pull request, merge request | e2e: e2e, end to end | ci: ci, continuous integration | emoji: emoji
  commit: commit | merge: merge | push: push | lint: lint, linter | log: log | mock: mock, stub | deploy: deploy
  test: test | branch: branch | release: release | tab: tab | production: prod | database: db | project: repo
  millisecond: ms | second: sec | minute: min | hour: h, hr, hrs | backup: backup | bug: bug | axios: axios | prisma: prisma | drizzle: drizzle | sequelize: sequelize
  apache: apache | caddy: caddy | docker: docker | fastify: fastify | express: express | chrome: chrome | fedora: fedora | alpine: alpine
  stripe: stripe | grafana: grafana | braintree: braintree | dayjs: dayjs | date-fns: date fns | sass: sass, scss | https: https | koa: koa | doc: doc, docs`;
