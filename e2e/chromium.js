export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
