/** Does what a push service and a browser do with a push. It shares no code with the server, which is Python. */
import crypto from "node:crypto";
import fs from "node:fs";
import ece from "http_ece";

const { pushes, secret, auth } = JSON.parse(fs.readFileSync(0));
const bytes = (text) => Buffer.from(text, "base64url");
const privateKey = crypto.createECDH("prime256v1");
privateKey.setPrivateKey(bytes(secret));

function open({ authorization, body }) {
  const [, signed, signature, key] = /^vapid t=(\S+)\.(\S+), ?k=(\S+)$/.exec(authorization);
  const [x, y] = [1, 33].map((start) => bytes(key).subarray(start, start + 32).toString("base64url"));
  const verifier = { key: { kty: "EC", crv: "P-256", x, y }, format: "jwk", dsaEncoding: "ieee-p1363" };
  if (!crypto.verify("sha256", Buffer.from(signed), verifier, bytes(signature))) throw new Error("A wrong signature");
  const [header, claims] = signed.split(".").map((part) => JSON.parse(bytes(part)));
  const item = JSON.parse(ece.decrypt(bytes(body), { version: "aes128gcm", privateKey, authSecret: auth }));
  return { key, header, claims, item };
}

console.log(JSON.stringify(pushes.map(open)));
