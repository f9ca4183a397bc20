/** The commands in an agent's snippet, by the state that each writes. */
export function hookCommands(snippet: string): Record<string, string> {
  const commands: string[] = [];
  JSON.parse(snippet, (key, value) => (key === 'command' && commands.push(value), value));
  return Object.fromEntries(commands.map((command) => [command.split(' ')[1], command]));
}
