# Tells Break Arcade what a coding agent is doing: hook.ps1 AGENT STATE, with the hook's JSON as input.
# It adds a line to the conversation's log in signals/, prints nothing, and always succeeds.
# The log has ids, states and the folder's name, but never a prompt, a command line or output.
param([string]$Agent, [string]$State)
$ErrorActionPreference = 'Stop'
$Shell = '^(powershell|pwsh|cmd|bash|sh)(\.exe)?$'

function Get-Checksum([string]$Text) {
  [long]$sum = 0
  foreach ($letter in ($Text -replace '(?s)(?<=^.{1000}).+').ToCharArray()) { $sum = ($sum * 31 + [int]$letter) % 9999991 }
  $sum
}

function Get-First { $args | ForEach-Object { $_ } | Where-Object { $_ } | Select-Object -First 1 }

function Get-SafeId([string]$Id) { $Id -creplace '[^A-Za-z0-9_-]' -replace '(?<=.{64}).+' }

function Get-ProcessInfo($Id) { Get-CimInstance Win32_Process -Filter "ProcessId = $Id" -ErrorAction Ignore }

# Windows gives the id of a process that has ended to a newer one.
function Get-Parent($Child) {
  Get-ProcessInfo $Child.ParentProcessId | Where-Object { $_.ProcessId -and $_.CreationDate -le $Child.CreationDate }
}

# Returns where the agent runs, or nothing if it has died.
function Get-Origin {
  $process = Get-ProcessInfo $PID
  if (-not $process) { return '- - - -' }
  while ($process.Name -match $Shell) { $process = Get-Parent $process }
  if (-not $process) { return }
  $panel = if ("$Agent/$env:CLAUDE_CODE_ENTRYPOINT" -eq 'claude/claude-vscode') { $process.ParentProcessId } else { '-' }
  # A server takes prompts from any terminal. Neither it nor an editor belongs to the one that started it.
  $ids = for ($next = $process; $next; $next = Get-Parent $next) {
    if ($next.CommandLine -match '\s"?(app-server|serve|web|--type=\S+)"?(\s|$)') { break }
    if ($next.Name -match '^(explorer|WindowsTerminal|tmux|psmux|wezterm|zellij|sshd)') { break }
    $next.ProcessId
  }
  "$($process.ProcessId) $(Get-First ($ids -join ',') '-') $panel -"
}

# Keeps the latest lines, and before them only the tool calls that may have answered a question.
function Get-Shortened([string[]]$Lines) {
  $sorted = @($Lines -match '^\d' | Sort-Object { [long]$_.Split(' ')[0] }, { $_ -notmatch '^\S+ \S+ \S+ origin ' })
  $matters = @{}
  $kept = for ($i = 0; $i -lt $sorted.Count; $i++) {
    $word, $who, $what = $sorted[$i].Split(' ')[3..5]
    $isRoutine = $word -eq 'working' -or ($word -eq 'idle' -and $who -ne '-')
    if (-not $isRoutine -or $matters[$who] -or $matters["$who $what"] -or $i -ge $sorted.Count - 50) { $sorted[$i] }
    $matters[$who] = $matters["$who $what"] = -not $isRoutine
    if ($word -eq 'waiting') { $matters["$who -"] = $true }
  }
  $sorted -match '^\S+ \S+ \S+ origin ' | Select-Object -Last 1
  $kept | Select-Object -Last 200
}

try {
  $given = $null
  # Aider passes on its terminal, which must be left alone.
  if ([Console]::IsInputRedirected -and $Agent -ne 'aider') {
    $text = [IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd()
    # Cursor may send more than one byte order mark.
    try { $given = $text.Substring($text.IndexOf([char]'{')) | ConvertFrom-Json } catch {}
  }
  $name = "$($given.hook_event_name)"
  $transcript = "$($given.transcript_path)"
  $actor = Get-First (Get-SafeId $given.agent_id) '-'

  # Cursor and Copilot run the hooks of Claude Code too, and the two Copilots share theirs.
  if ($given.cursor_version) { $Agent = 'cursor' }
  if ($Agent -eq 'claude' -and $given.timestamp -and $transcript -notmatch '[/\\]projects[/\\]') { $Agent = 'copilot-cli' }
  if ($Agent -in 'claude', 'copilot-cli' -and $transcript -match '(workspace|global)Storage') { $Agent = 'copilot' }

  # Copilot sends this for every tool, before it knows whether to ask.
  if ($Agent -like 'copilot*' -and $name -eq 'PermissionRequest') { exit 0 }
  if ($name -eq 'ErrorOccurred' -and $given.recoverable -ne $false) { exit 0 }
  if ($name -eq 'SubagentStop' -and $actor -eq '-') { exit 0 }
  if ($State -eq 'done') {
    if (@($given.background_tasks.type) -match '^(subagent|workflow|MCP task|cloud session)$') { $State = 'parked' }
    if ($given.status -eq 'error') { $State = 'failed' }
    if ($given.status -eq 'aborted') { $State = 'idle' }
  }

  # A question does not carry the id of its tool call, so a checksum ties the two together.
  $target = 'command', 'file_path', 'path', 'url', 'query' | ForEach-Object { $given.tool_input.$_ }
  if ($given.tool_name -like 'mcp_*') { $target = $given.tool_input | ConvertTo-Json -Compress -Depth 9 }
  $tool = if ($given.tool_name) { "$(Get-Checksum "$($given.tool_name) $target")" } else { '-' }
  if ($name -like 'Elicitation*') { $tool = 'form' }
  if ($State -eq 'working' -and "$actor$tool" -eq '--' -and $name -notmatch 'tool') { $State = 'prompt' }

  # With an automatic reviewer, only the terminal's title tells whether a person is needed.
  if ("$Agent/$State" -eq 'codex/waiting') {
    $config = if ($env:CODEX_HOME) { "$env:CODEX_HOME/config.toml" } else { "$HOME/.codex/config.toml" }
    $settings = Get-Content -LiteralPath $config -ErrorAction Ignore
    if ($settings -match '^ *approvals_reviewer *= *.(auto_review|guardian)') { $State = 'working' }
  }

  # Hooks in the background finish in any order, but the agent starts them in the order of its events.
  $started = [Diagnostics.Process]::GetCurrentProcess().StartTime
  if ($Agent -in 'claude', 'codex' -and $State -ne 'ended') {
    $self = Get-ProcessInfo $PID
    if ($self) { $started = (Get-First (Get-Parent $self | Where-Object Name -Match $Shell) $self).CreationDate }
  }
  $stamp = "$([long](($started.ToUniversalTime() - [datetime]'2020-01-01').Ticks / 10)) 0 -"
  $lines = @("$stamp $State $actor $tool")

  $id = Get-SafeId (Get-First $given.session_id $given.sessionId $given.conversation_id)
  if (-not $id) { $id = Get-Checksum $PWD.Path }
  $folders = 'signals', 'ended' | ForEach-Object { [IO.Directory]::CreateDirectory((Join-Path $PSScriptRoot $_)) }
  $log, $end = $folders | ForEach-Object { Join-Path $_.FullName "$Agent@$id" }

  # Aider has no event for the start of a turn.
  $hasOrigin = @(Get-Content -LiteralPath $log -ErrorAction Ignore) -match ' origin '
  if ($State -ne 'ended' -and ($State -eq 'prompt' -or $Agent -eq 'aider' -or -not $hasOrigin)) {
    $origin = Get-Origin
    if (-not $origin) { exit 0 }
    $folder = (Get-First $given.cwd $given.workspace_roots $PWD.Path) -replace '[/\\]*$' -replace '(?s).*[/\\]' -replace '[\r\n]'
    $lines = @("$stamp origin $origin $folder") + $lines
    $folders.GetFiles('*@*') | Where-Object LastWriteTime -LT (Get-Date).AddDays(-14) | Remove-Item -ErrorAction Ignore
  }

  # Windows lets only one process write a file at a time. A hook that was killed abandons its turn.
  $turn = [Threading.Mutex]::new($false, "break-arcade-$Agent@$id")
  try { $null = $turn.WaitOne(5000) } catch [Threading.AbandonedMutexException] {}
  try {
    if ($State -eq 'ended') {
      [IO.File]::WriteAllText($end, "$lines`n")
      [IO.File]::Delete($log)
      exit 0
    }
    # A hook that is late must not bring back a conversation that has ended.
    if ([IO.File]::Exists($end)) { $lines = [IO.File]::ReadAllLines($end) + $lines }
    [IO.File]::AppendAllText($log, ($lines -join "`n") + "`n")
    if ([IO.FileInfo]::new($log).Length -ge 40000) {
      [IO.File]::WriteAllText($log, ((Get-Shortened ([IO.File]::ReadAllLines($log))) -join "`n") + "`n")
    }
  } finally { $turn.ReleaseMutex() }
} catch {}
exit 0
