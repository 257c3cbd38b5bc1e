import { spawn } from "node:child_process";

// A watcher waits for its standard input to close, then ends the process group. The kernel closes
// that pipe however this process ends, SIGKILL included.
const TETHER = 'exec 3<&0; (read -r _ <&3; kill -TERM 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-';

/**
 * Starts a program that cannot outlive this process.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function startChild(program, args, env = process.env) {
  const child = spawn("sh", ["-c", TETHER, "sh", program, ...args], { detached: true, env });
  /** @type {Promise<number | null>} */
  const exited = new Promise((resolve, reject) => child.once("exit", resolve).once("error", reject));
  return {
    stdout: child.stdout,
    stderr: child.stderr,
    exited,
    async stop() {
      child.stdin.end();
      await exited;
    },
  };
}
