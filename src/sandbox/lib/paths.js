import { fileURLToPath } from "node:url";

export const SANDBOX_FOLDER = fileURLToPath(new URL("..", import.meta.url));
export const PROJECT_FOLDER = fileURLToPath(new URL("../../..", import.meta.url));
