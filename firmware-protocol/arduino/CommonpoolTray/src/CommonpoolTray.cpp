#include "CommonpoolTray.h"

#include <string.h>

namespace {

const uint16_t RESEND_MS = 250;
const uint16_t SILENCE_MS = 3000;
const uint8_t MAX_AGE = 99;
const uint8_t MAX_NAME = 100;
const uint16_t CRC_START = 0xFFFF;

// CRC-16/CCITT-FALSE, one byte further.
uint16_t addToCrc(uint16_t crc, char c) {
  crc ^= (uint16_t)(uint8_t)c << 8;
  for (uint8_t i = 0; i < 8; i++) crc = (crc & 0x8000) ? (crc << 1) ^ 0x1021 : crc << 1;
  return crc;
}

// Each of these three moves `text` past what it has read.

bool takeWord(const char *&text, const char *expected) {
  size_t size = strlen(expected);
  if (strncmp(text, expected, size) != 0) return false;
  text += size;
  return true;
}

bool takeHex(const char *&text, uint16_t &value) {
  value = 0;
  for (uint8_t i = 0; i < 4; i++, text++) {
    if (!isxdigit((uint8_t)*text)) return false;
    value = (value << 4) | (*text <= '9' ? *text - '0' : (*text | 0x20) - 'a' + 10);
  }
  return true;
}

bool takeNumber(const char *&text, uint16_t &value) {
  const char *start = text;
  uint32_t total = 0;
  for (; isdigit((uint8_t)*text); text++) {
    total = total * 10 + (*text - '0');
    if (total > 0xFFFF) return false;
  }
  value = total;
  return text != start;
}

}  // namespace

void CommonpoolTray::begin() { sendHello(); }

void CommonpoolTray::poll() {
  while (port.available() > 0) receive(port.read());
  // Unsigned subtraction stays right when millis() wraps.
  if (millis() - rollSent >= RESEND_MS) sendFirstThrow();
  if (millis() - wantHeard >= SILENCE_MS) wantD8 = wantD6 = 0;
}

bool CommonpoolTray::roll(const TrayDie *dice, uint8_t count) {
  if (!linked() || queued == MAX_WAITING || count == 0 || count > MAX_DICE) return false;
  Throw &next = queue[(first + queued) % MAX_WAITING];
  for (uint8_t i = 0; i < count; i++) {
    if ((dice[i].sides != 6 && dice[i].sides != 8) || dice[i].face > dice[i].sides) return false;
    next.dice[i] = (dice[i].sides << 4) | dice[i].face;
  }
  next.count = count;
  next.settled = millis();
  if (++queued == 1) sendFirstThrow();
  return true;
}

void CommonpoolTray::moving() {
  if (!linked() || millis() - movingSent < RESEND_MS) return;
  movingSent = millis();
  startFrame("MOVING");
  endFrame();
}

void CommonpoolTray::receive(char c) {
  if (c == '$') {
    inFrame = true;
    length = 0;
  } else if (!inFrame) {
    return;
  } else if (c == '\n' || c == '\r') {
    inFrame = false;
    readFrame();
  } else if (length < sizeof frame - 1) {
    frame[length++] = c;
  } else {
    inFrame = false;
  }
}

void CommonpoolTray::readFrame() {
  if (length < 5 || frame[length - 5] != '*') return;
  uint8_t bodyLength = length - 5;
  uint16_t crc = CRC_START;
  for (uint8_t i = 0; i < bodyLength; i++) crc = addToCrc(crc, frame[i]);
  const char *digits = frame + bodyLength + 1;
  uint16_t given;
  if (!takeHex(digits, given) || given != crc) return;
  frame[bodyLength] = '\0';
  obey(frame);
}

void CommonpoolTray::obey(const char *body) {
  uint16_t a, b;
  if (takeWord(body, "PING")) {
    if (!*body) sendHello();
  } else if (takeWord(body, "LINK ")) {
    if (!takeHex(body, a) || *body) return;
    if (a != link) {
      link = a;
      seq = 1;
      queued = 0;
    }
    sendHello();
  } else if (takeWord(body, "ACK ")) {
    if (!takeHex(body, a) || !takeWord(body, " ") || !takeNumber(body, b) || *body) return;
    if (queued == 0 || a != link || b != seq) return;
    first = (first + 1) % MAX_WAITING;
    queued--;
    seq = seq == 0xFFFF ? 1 : seq + 1;
    sendFirstThrow();
  } else if (takeWord(body, "WANT ")) {
    if (!takeNumber(body, a) || !takeWord(body, " ") || !takeNumber(body, b) || *body) return;
    wantD8 = a < 255 ? a : 255;
    wantD6 = b < 255 ? b : 255;
    wantHeard = millis();
  }
}

void CommonpoolTray::sendHello() {
  startFrame("HELLO 1 ");
  putHex(link);
  put(' ');
  for (uint8_t i = 0; i < MAX_NAME && name[i]; i++) {
    char c = name[i];
    put(c >= ' ' && c <= '~' && c != '$' && c != '*' ? c : '?');
  }
  endFrame();
}

void CommonpoolTray::sendFirstThrow() {
  if (queued == 0) return;
  const Throw &thrown = queue[first];
  rollSent = millis();
  uint32_t age = (rollSent - thrown.settled) / 100;
  startFrame("ROLL ");
  putHex(link);
  put(' ');
  putNumber(seq);
  put(' ');
  putNumber(age < MAX_AGE ? age : MAX_AGE);
  for (uint8_t i = 0; i < thrown.count; i++) {
    uint8_t face = thrown.dice[i] & 0x0F;
    put(' ');
    put('d');
    putNumber(thrown.dice[i] >> 4);
    put(':');
    put(face == COCKED ? '?' : '0' + face);
  }
  endFrame();
}

void CommonpoolTray::startFrame(const char *type) {
  port.write('$');
  outgoingCrc = CRC_START;
  while (*type) put(*type++);
}

void CommonpoolTray::put(char c) {
  port.write(c);
  outgoingCrc = addToCrc(outgoingCrc, c);
}

void CommonpoolTray::putNumber(uint16_t value) {
  if (value >= 10) putNumber(value / 10);
  put('0' + value % 10);
}

void CommonpoolTray::putHex(uint16_t value) {
  for (int8_t shift = 12; shift >= 0; shift -= 4) put("0123456789ABCDEF"[(value >> shift) & 0x0F]);
}

void CommonpoolTray::endFrame() {
  uint16_t crc = outgoingCrc;
  put('*');
  putHex(crc);
  put('\n');
}
