# Tells Break Arcade what a coding agent is doing: hook.ps1 AGENT STATE, with the hook's JSON as input.
# It keeps only the conversation's id and folder, prints nothing, and always succeeds.
param([string]$Agent, [string]$State)
$ErrorActionPreference = 'Stop'
try {
  $given = $null
  # Aider passes on its terminal, which must be left alone.
  if ([Console]::IsInputRedirected -and $Agent -ne 'aider') {
    $text = [IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd()
    try { $given = $text | ConvertFrom-Json } catch {}
  }

  $path = @($given.cwd) + @($given.workspace_roots) + $PWD.Path | Where-Object { $_ } | Select-Object -First 1
  $folder = $path -replace '[/\\]*$' -replace '.*[/\\]'
  $id = $given.session_id, $given.sessionId, $given.conversation_id | Where-Object { $_ } | Select-Object -First 1
  $id = "$id" -replace '[^A-Za-z0-9_-]' -replace '(?<=.{64}).+'
  # Without an id, a number made from the whole path keeps two folders of one name apart.
  if (-not $id) {
    $id = 0
    foreach ($letter in $PWD.Path.ToCharArray()) { $id = ([long]$id * 31 + [int]$letter) % 2147483647 }
  }

  # Cursor runs Claude Code's hooks too, and Copilot in VS Code shares its hooks with Copilot CLI.
  if ($given.cursor_version) { $Agent = 'cursor' }
  if ($Agent -eq 'copilot-cli' -and $given.transcript_path -match 'workspaceStorage') { $Agent = 'copilot' }

  switch ("$Agent/$State") {
    'claude/done' { if ($given.background_tasks) { $State = 'working' } }
    'cursor/done' {
      if ($given.status -eq 'error') { $State = 'failed' }
      if ($given.status -eq 'aborted') { $State = 'idle' }
    }
    # With an automatic reviewer, only the terminal's title tells whether a person is needed.
    'codex/waiting' {
      $config = if ($env:CODEX_HOME) { "$env:CODEX_HOME/config.toml" } else { "$HOME/.codex/config.toml" }
      $lines = Get-Content -LiteralPath $config -ErrorAction Ignore
      if ($lines -match '^ *approvals_reviewer *= *.(auto_review|guardian)') { $State = 'working' }
    }
  }

  $signals = [IO.Directory]::CreateDirectory((Join-Path $PSScriptRoot 'signals'))
  $file = Join-Path $signals.FullName "$Agent@$id"
  if ($State -eq 'ended') { [IO.File]::Delete($file) } else { [IO.File]::WriteAllText($file, "$State $folder`n") }
  $signals.GetFiles('*@*') | Where-Object LastWriteTime -LT (Get-Date).AddDays(-1) | Remove-Item
} catch {}
exit 0
