/** Milliseconds of CPU time, which other programs on the machine do not stretch. */
export function cpuTime(job: () => unknown) {
  const start = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
