#!/bin/sh
# Tells Break Arcade what a coding agent is doing: hook.sh AGENT STATE, with the hook's JSON as input.
# It keeps only the conversation's id and folder, prints nothing, and always succeeds.
exec >/dev/null 2>&1
agent=$1
state=$2
signals=$(dirname "$0")/signals

# Aider passes on its terminal, which must be left alone.
[ -t 0 ] || [ "$agent" = aider ] || input=$(tr -d '\r\n')

# A key that is quoted inside a prompt has backslashes, and so does not match.
holds() { printf %s "$input" | grep -Eq "$1"; }
text_of() { printf %s "$input" | grep -Eo "\"($1)\" *: *\[? *\"[^\"]+" | head -n 1 | sed 's/.*"//'; }

folder=$(text_of 'cwd|workspace_roots')
folder=$(printf %s "${folder:-$PWD}" | sed 's|[/\\]*$||; s|.*[/\\]||')
id=$(text_of 'session_id|sessionId|conversation_id' | tr -cd 'A-Za-z0-9_-' | cut -c 1-64)
[ -n "$id" ] || id=$(pwd | cksum | cut -d ' ' -f 1)

# Cursor runs Claude Code's hooks too, and Copilot in VS Code shares its hooks with Copilot CLI.
holds '"cursor_version" *:' && agent=cursor
[ "$agent" = copilot-cli ] && holds '"transcript_path" *: *"[^"]*workspaceStorage' && agent=copilot

case $agent/$state in
  claude/done) holds '"background_tasks" *: *\[ *[^] ]' && state=working ;;
  cursor/done)
    holds '"status" *: *"error"' && state=failed
    holds '"status" *: *"aborted"' && state=idle
    ;;
  # With an automatic reviewer, only the terminal's title tells whether a person is needed.
  codex/waiting)
    grep -Eq '^ *approvals_reviewer *= *.(auto_review|guardian)' "${CODEX_HOME:-$HOME/.codex}/config.toml" &&
      state=working
    ;;
esac

mkdir -p "$signals"
if [ "$state" = ended ]; then
  rm -f "$signals/$agent@$id"
else
  printf '%s %s\n' "$state" "$folder" >"$signals/$agent@$id"
fi
find "$signals" -type f -name '*@*' -mtime +0 -exec rm -f {} +
exit 0
