#!/bin/sh
# Tells Break Arcade what a coding agent is doing: hook.sh AGENT STATE, with the hook's JSON as input.
# It adds a line to the conversation's log in signals/, prints nothing, and always succeeds.
# The log has ids, states and the folder's name, but never a prompt, a command line or output.
exec >/dev/null 2>&1
export LC_ALL=C
home=${0%hook.sh}

# Prints "AGENT ID EVENT ACTOR TOOL FOLDER", or nothing if the event is no news.
read_input() {
  awk -v agent="$1" -v event="$2" '
    function checksum(text,   code, i, sum) {
      for (i = 1; i < 256; i++) code[sprintf("%c", i)] = i
      for (i = 1; i <= length(text); i++) sum = (sum * 31 + code[substr(text, i, 1)]) % 9999991
      return sum + 0
    }
    function either(first, second) { return first != "" ? first : second }
    function safe(id) { gsub(/[^A-Za-z0-9_-]/, "", id); return substr(id, 1, 64) }

    # Splitting at quotes finds how deep each key is, so that the keys of a tool are not taken for ours.
    BEGIN { RS = "\"" }
    isText {
      if (length(text) < 1000) text = text substr($0, 1, 1000)
      for (end = length($0); end > 0 && substr($0, end, 1) == "\\"; end--);
      isText = (length($0) - end) % 2
      hasText = 1
      next
    }
    {
      if (/^[ \t\r\n]*:/) {
        key = text
        if (depth == 1) field = key
        if (depth == 1 && /false/) given[key] = "false"
      } else if (hasText) {
        if (depth == 1 || (field == "workspace_roots" && !(field in given))) given[field] = text
        if (depth == 2 && field == "tool_input" && key ~ /^(command|file_path|path|url|query)$/) target += checksum(text)
        if (field == "background_tasks" && key == "type" && text ~ /^(subagent|workflow|MCP task|cloud session)$/) willWake = 1
      }
      # Any argument of an MCP tool may be the one that tells two calls apart.
      if (depth > 1 && field == "tool_input" && given["tool_name"] ~ /^mcp_/) target += checksum(text $0)
      depth += gsub(/[[{]/, "") - gsub(/[]}]/, "")
      text = ""
      isText = 1
    }

    END {
      name = tolower(given["hook_event_name"])
      transcript = given["transcript_path"]
      actor = safe(given["agent_id"])
      # Cursor and Copilot run the hooks of Claude Code too, and the two Copilots share theirs.
      if (given["cursor_version"] != "") agent = "cursor"
      if (agent == "claude" && given["timestamp"] != "" && transcript !~ /[\/\\]projects[\/\\]/) agent = "copilot-cli"
      if (agent ~ /^(claude|copilot-cli)$/ && transcript ~ /(workspace|global)Storage/) agent = "copilot"

      # Copilot sends this for every tool, before it knows whether to ask.
      if (agent ~ /^copilot/ && name == "permissionrequest") exit
      if (name == "erroroccurred" && given["recoverable"] != "false") exit
      if (name == "subagentstop" && actor == "") exit
      if (event == "done" && willWake) event = "parked"
      if (event == "done" && given["status"] == "error") event = "failed"
      if (event == "done" && given["status"] == "aborted") event = "idle"

      # A question does not carry the id of its tool call, so a checksum ties the two together.
      tool = given["tool_name"] == "" ? "" : checksum(given["tool_name"]) + target
      if (name ~ /^elicitation/) tool = "form"
      if (event == "working" && tool actor == "" && name !~ /tool/) event = "prompt"

      id = safe(either(given["session_id"], either(given["sessionId"], given["conversation_id"])))
      folder = either(given["cwd"], either(given["workspace_roots"], ENVIRON["PWD"]))
      sub(/[\/\\]+$/, "", folder)
      sub(/.*[\/\\]/, "", folder)
      print agent, either(id, checksum(ENVIRON["PWD"])), event, either(actor, "-"), either(tool, "-"), substr(folder, 1, 255)
    }'
}

# Describes a process: its name, parent, tty, start time, and whether it leads its session.
describe() {
  pid=$1
  if [ -r /proc/self/stat ]; then
    read -r stat <"/proc/$pid/stat" || return
    name=${stat#*(} name=${name%)*}
    set -- ${stat##*)}
    parent=$2 tty=${5#0} started=${20} leads=$(($4 == pid))
  else
    set -- $(TZ=UTC ps -o ppid= -o tty= -o stat= -o lstart= -o ucomm= -p "$pid" | tr : ' ')
    [ $# -gt 10 ] || return
    months=JanFebMarAprMayJunJulAugSepOctNovDec months=${months%"$5"*}
    name=${11} parent=$1 tty=${2##*\?} leads=0
    started=$((((${10} * 36 + ${#months}) * 32 + $6) * 1000000 + 1$7$8$9))
    case $3 in *s*) leads=1 ;; esac
  fi
}

# Whether that process is a shell that only runs this hook. The shell of a terminal is not.
is_transient() {
  case $name in
    sh | bash | dash | ash | zsh | ksh | fish | nu | pwsh | *.sh) [ "$leads" = 0 ] || [ -z "$tty" ] ;;
    *) false ;;
  esac
}

# A server takes prompts from any terminal, so the one that started it says nothing.
is_server() {
  { tr '\0' '\n' <"/proc/$pid/cmdline" || ps -o args= -p "$pid" | tr ' ' '\n'; } | grep -Eqx 'app-server|serve|web'
}

# Prints where the agent runs. Fails if it has died, which leaves this hook to init.
origin() {
  describe "$PPID" || return
  while is_transient && describe "$parent"; do :; done
  [ "$pid$tty" != 1 ] && [ "$name" != systemd ] || return
  agent_pid=$pid agent_tty=$tty panel=- pids=
  [ "$agent/$CLAUDE_CODE_ENTRYPOINT" = claude/claude-vscode ] && panel=$parent
  if [ -n "$tty" ] && ! is_server; then
    pids=$pid
    while describe "$parent" && [ "$tty" = "$agent_tty" ]; do pids=$pids,$pid; done
  fi
  namespace=$(readlink /proc/self/ns/pid)
  printf '%s\n' "$stamp origin $agent_pid ${pids:--} $panel ${namespace:--} $folder"
}

# Keeps the latest lines, and before them only the tool calls that may have answered a question.
shorten() (
  new=${home}signals/.$agent@$id
  find "$new" -mmin +1 -exec rm -f {} +
  set -C
  exec >"$new" 3<"$log"
  sort -s -k1,1n -k2,2n <&3 | awk -v boot="$boot" '
    $3 != boot { next }
    $4 == "origin" { origin = $0 }
    { lines[++count] = $0 }
    END {
      for (i = 1; i <= count; i++) {
        $0 = lines[i]
        isRoutine = $4 == "working" || ($4 == "idle" && $5 != "-")
        if (!isRoutine || matters[$5] || matters[$5, $6] || i > count - 50) kept[++size] = $0
        matters[$5] = matters[$5, $6] = !isRoutine
        if ($4 == "waiting") matters[$5, "-"] = 1
      }
      if (origin) print origin
      for (i = size > 200 ? size - 199 : 1; i <= size; i++) print kept[i]
    }'
  # Other hooks may have added to the old file in the meantime.
  mv -f "$new" "$log" && cat <&3 >>"$log"
)

# Aider passes on its terminal, which must be left alone.
if [ -t 0 ] || [ "$1" = aider ]; then exec </dev/null; fi
set -f
read -r agent id event actor tool folder <<END
$(read_input "$1" "$2")
END
[ -n "$event" ] || exit 0

# With an automatic reviewer, only the terminal's title tells whether a person is needed.
if [ "$agent/$event" = codex/waiting ]; then
  grep -Eq '^ *approvals_reviewer *= *.(auto_review|guardian)' "${CODEX_HOME:-$HOME/.codex}/config.toml" &&
    event=working
fi

# Hooks in the background finish in any order, but the agent starts them in the order of its events.
describe "$PPID" && is_transient || describe $$
read -r boot </proc/sys/kernel/random/boot_id
boot=${boot%%-*} boot=${boot:--}
stamp="${started:-0} $pid $boot"
lines="$stamp $event $actor $tool"
log=${home}signals/$agent@$id
end=${home}ended/$agent@$id

if [ "$event" = ended ]; then
  mkdir -p "${home}ended"
  printf '%s\n' "$lines" >"$end"
  rm -f "$log"
  exit 0
fi

# Aider has no event for the start of a turn.
if [ "$event" = prompt ] || [ "$agent" = aider ] || ! grep -q ' origin ' "$log"; then
  lines="$(origin)
$lines" || exit 0
  mkdir -p "${home}signals"
  # A question may stand over a vacation.
  find "${home}signals" "${home}ended" -type f -name '*@*' -mtime +13 -exec rm -f {} +
fi
# A hook that is late must not bring back a conversation that has ended.
read -r ended <"$end" && lines="$ended
$lines"
printf '%s\n' "$lines" >>"$log"
[ $(($(wc -c <"$log"))) -lt 40000 ] || shorten
exit 0
