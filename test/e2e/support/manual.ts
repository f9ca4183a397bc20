import fs from 'node:fs';
import path from 'node:path';
import type { Workbench } from '../../../scripts/editor/workbench';
import { ROOT } from '../../../scripts/project';
import { until } from './editor';

function linksIn(page: string) {
  const text = fs.readFileSync(path.join(ROOT, 'docs', page), 'utf8');
  return [...text.matchAll(/\]\(([\w./-]+\.md(?:#[\w-]+)?)\)/g)].map(([, link]) => link);
}

const hasAnchor = (link: string) => link.includes('#');

async function follow(window: Workbench, link: string) {
  const selector = `a[data-href="${link}"]`;
  await (await window.webview(selector)).locator(selector).first().click();
  await window.page.locator('.tab.active', { hasText: path.basename(link.split('#')[0]) }).waitFor();
}

/** Opens the manual, follows a link to another page, and from there a link to a heading on a third. */
export async function followManualLinks(window: Workbench) {
  const toPage = linksIn('README.md').find((link) => !hasAnchor(link) && linksIn(link).some(hasAnchor));
  const toHeading = linksIn(toPage).find(hasAnchor);
  await window.arcade('Open Manual');
  await follow(window, toPage);
  await follow(window, toHeading);
  const heading = `[id="${toHeading.split('#')[1]}"]`;
  await until(`the page to scroll to ${toHeading}`, async () =>
    (await window.webview(heading))
      .locator(heading)
      .evaluate((element) => scrollY > 0 && element.getBoundingClientRect().bottom < innerHeight),
  );
}
