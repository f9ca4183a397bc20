# Runs the hook script on Linux, with a stand-in for the one command that only Windows has.
function Get-CimInstance($ClassName, $Filter) {
  $id = [int]($Filter -replace '\D')
  if (-not [IO.File]::Exists("/proc/$id/stat")) { return }
  $null = [IO.File]::ReadAllText("/proc/$id/stat") -match '\((.*)\) (.*)'
  $fields = $Matches[2].Split(' ')
  # Linux counts in hundredths of a second, so the id stands in for the digits that Windows adds.
  $ticks = [long]$fields[19] * 100000 + ($id % 10000) * 10
  $boot = [long]([IO.File]::ReadAllLines('/proc/stat') -match '^btime' -replace '\D')[0]
  [pscustomobject]@{
    ProcessId = $id
    ParentProcessId = [int]$fields[1]
    Name = $Matches[1]
    CommandLine = ''
    CreationDate = [datetime]::UnixEpoch.AddSeconds($boot).AddTicks($ticks)
  }
}
& $env:SCRIPT @args
