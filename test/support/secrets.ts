export const SECRET = 'hunter2x9';

/** Command lines as people type them, each with the name that its job should have. */
export const SECRET_LINES = [
  [`API_TOKEN=${SECRET} sh deploy.sh`, 'sh deploy.sh'],
  [`A="x ${SECRET}" B='y; ${SECRET}' npm run release`, 'npm run release'],
  [`TOKEN=$(echo ${SECRET} | base64) make publish`, 'make publish'],
  [`export KEY=${SECRET}; ./deploy.sh ${SECRET}`, 'deploy.sh'],
  [`env KEY=${SECRET} cargo publish --token ${SECRET}`, 'cargo publish'],
  [`curl -H "Authorization: Bearer ${SECRET}" https://example.com/a`, 'curl'],
  [`curl 'https://example.com/?a=1&key=${SECRET}'`, 'curl'],
  [`git clone https://me:${SECRET}@example.com/a.git`, 'git clone'],
  [`deno run https://me:${SECRET}@example.com/a.ts`, 'deno run'],
  [`mysql -uroot -p${SECRET} shop`, 'mysql'],
  [`psql postgres://me:${SECRET}@db/shop`, 'psql'],
  [`echo ${SECRET} | docker login -u me --password-stdin`, 'docker login'],
  [`docker run -e KEY=${SECRET} app`, 'docker run'],
  [`sshpass -p ${SECRET} ssh me@host`, 'sshpass'],
  [`npm --otp=${SECRET} publish`, 'npm'],
  [`make KEY=${SECRET} all`, 'make'],
  [`node -e "go('${SECRET}.js')"`, 'node'],
  [`sh -c 'true ${SECRET}'`, 'sh'],
  [`redis-cli AUTH ${SECRET}`, 'redis-cli'],
  [`$env:KEY = "${SECRET}"; dotnet nuget push -k ${SECRET}`, 'dotnet nuget'],
];
