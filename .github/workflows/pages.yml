name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup update stable --no-self-update
      - uses: actions/cache@v5
        with:
          path: ~/.cache/boardwalk
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/setup.js') }}
          restore-keys: tools-
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run build
        env:
          BOARDWALK_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
