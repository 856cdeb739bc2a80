// A static host on loopback that sends no special headers, and can be made slow or broken.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";

export class Host {
  /** Each request that was answered with a file, as {name, size}. */
  sent = [];
  /** May wait, or answer by itself and give true. */
  intercept = async () => false;

  /** Every first step of a path leads to `folder`, as if each were another upload. */
  static async start(folder) {
    const host = new Host();
    host.server = http.createServer(async (request, response) => {
      const name = new URL(request.url, "http://host").pathname.split("/").slice(2).join("/");
      if (await host.intercept(name, response)) return;
      const file = path.join(folder, name || "index.html");
      if (!fs.existsSync(file)) return response.writeHead(404).end();
      const bytes = fs.readFileSync(file);
      host.sent.push({ name, size: bytes.length });
      const type = file.endsWith(".html") ? "text/html" : "application/octet-stream";
      response.writeHead(200, { "Content-Type": type }).end(bytes);
    });
    await new Promise((resolve) => host.server.listen(0, "127.0.0.1", resolve));
    host.port = host.server.address().port;
    host.origin = `http://127.0.0.1:${host.port}`;
    return host;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
