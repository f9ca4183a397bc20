/** The commands in an agent's settings, by their event. */
export function hookCommands(settings: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(JSON.parse(settings).hooks).map(([event, [entry]]) => {
      const { command, bash } = entry.hooks?.[0] ?? entry;
      return [event, command ?? bash];
    }),
  );
}
