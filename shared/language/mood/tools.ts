import { phrases } from '../text/phrases';

/** Tools that people choose once and keep to. Their names are the same in every language. */
export const tools = phrases`
  npm|pnpm|yarn|bun|npx|pip|uv|poetry|conda|cargo|maven|gradle|brew|nvm|jest|vitest|mocha|pytest|unittest|rspec|playwright
  eslint|prettier|biome|ruff|mypy|clippy|gofmt|rubocop|ripgrep|rg|grep|sed|gh|typescript|pathlib|lodash|console.log|print`;
