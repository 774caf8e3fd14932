// Serves dist/ on localhost at $PORT, under the path $BASE_PATH.
import { createServer } from "node:http";
import sirv from "sirv";

const port = Number(process.env.PORT ?? 8080);
const base = process.env.BASE_PATH ?? "/";
const files = sirv("dist", { dev: true });

createServer((request, response) => {
  if (!request.url?.startsWith(base)) {
    response.writeHead(404).end();
    return;
  }
  request.url = request.url.slice(base.length - 1);
  // A sandboxed iframe has no origin, and loads modules only with this header.
  response.setHeader("Access-Control-Allow-Origin", "*");
  files(request, response);
})
  .on("error", (error) => {
    console.error(`error: cannot serve on port ${port} (${error.message}). Set PORT to another.`);
    process.exit(1);
  })
  .listen(port, "127.0.0.1", () => console.log(`whichagent is at http://127.0.0.1:${port}${base}`));
