import fs from 'node:fs';
import Mocha from 'mocha';

/** Runs inside the extension host, whose console nobody sees, so the results go to a file. */
export async function run(loadTests: () => void, reportFile: string) {
  const report: { title: string; failure?: string }[] = [];
  const mocha = new Mocha({ timeout: 60_000, reporter: 'min', forbidOnly: true });
  try {
    mocha.suite.emit('pre-require', globalThis, '', mocha);
    loadTests();
    await new Promise((resolve) => {
      mocha
        .run(resolve)
        .on('pass', (test) => report.push({ title: test.fullTitle() }))
        .on('fail', (test, error) =>
          report.push({ title: test.fullTitle(), failure: error.stack ?? String(error) }),
        );
    });
  } catch (error) {
    report.push({ title: 'loading the tests', failure: String(error) });
  }
  fs.writeFileSync(`${reportFile}.part`, JSON.stringify(report));
  fs.renameSync(`${reportFile}.part`, reportFile);
}
