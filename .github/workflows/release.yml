name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  release:
    needs: check
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - run: npm ci
      - name: Check that the tag is the manifest's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - uses: actions/download-artifact@v4
        with: { name: vsix }
      - name: Make the GitHub release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v heading="## ${GITHUB_REF_NAME#v}" '/^## / { isIn = $0 == heading; next } isIn' CHANGELOG.md >notes.md
          gh release create "$GITHUB_REF_NAME" ./*.vsix --verify-tag --notes-file notes.md

      # Each store is skipped until its account has been set up.
      - if: vars.AZURE_CLIENT_ID != ''
        uses: azure/login@v2
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          allow-no-subscriptions: true
      - name: Publish to the Marketplace
        if: vars.AZURE_CLIENT_ID != ''
        run: npx vsce publish --azure-credential --packagePath ./*.vsix
      - name: Publish to Open VSX
        env:
          OVSX_PAT: ${{ secrets.OVSX_PAT }}
        run: if [ -n "$OVSX_PAT" ]; then npx --yes ovsx@0.10 publish ./*.vsix; fi
