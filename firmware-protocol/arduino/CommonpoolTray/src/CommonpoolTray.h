// The tray's side of the Commonpool tray protocol, version 1. It uses no heap.
// MIT licence.
#ifndef COMMONPOOL_TRAY_H
#define COMMONPOOL_TRAY_H

#include <Arduino.h>

struct TrayDie {
  uint8_t sides;  // 6 or 8
  uint8_t face;   // 1 to sides, or CommonpoolTray::COCKED
};

class CommonpoolTray {
 public:
  static const uint32_t BAUD = 115200;
  static const uint8_t COCKED = 0;
  static const uint8_t MAX_DICE = 20;
  static const uint8_t MAX_WAITING = 8;

  // The name is not copied. Only its first 100 characters are sent, and any that a frame
  // cannot hold is sent as "?".
  CommonpoolTray(Stream &port, const char *name) : port(port), name(name) {}

  // Call once, after opening the port.
  void begin();

  // Call at least every 100 ms: it answers the host, and sends throws again.
  void poll();

  // Reports one throw, at the moment that it settles. False, and nothing is sent, if no host has
  // linked, MAX_WAITING throws are waiting, or a die is impossible. Show that to the players.
  bool roll(const TrayDie *dice, uint8_t count);

  // Optional: says that dice are tumbling. It may be called in every loop.
  void moving();

  // True from the first LINK on. It does not show that the host is still there.
  bool linked() const { return link != 0; }

  // Throws that the host has not acknowledged yet.
  uint8_t waiting() const { return queued; }

  // What the table is waiting for. Both are 0 once the host has been silent for three seconds.
  uint8_t wantedD8() const { return wantD8; }
  uint8_t wantedD6() const { return wantD6; }

 private:
  struct Throw {
    uint32_t settled;
    uint8_t count;
    uint8_t dice[MAX_DICE];  // sides in the high four bits, face in the low four
  };

  void receive(char c);
  void readFrame();
  void obey(const char *body);
  void sendHello();
  void sendFirstThrow();
  void startFrame(const char *type);
  void put(char c);
  void putNumber(uint16_t value);
  void putHex(uint16_t value);
  void endFrame();

  Stream &port;
  const char *name;

  char frame[64];  // what follows the "$"; the host's frames are shorter than this
  uint8_t length = 0;
  bool inFrame = false;
  uint16_t outgoingCrc = 0;

  uint16_t link = 0;
  uint16_t seq = 1;
  Throw queue[MAX_WAITING];
  uint8_t first = 0;
  uint8_t queued = 0;

  uint8_t wantD8 = 0;
  uint8_t wantD6 = 0;
  uint32_t wantHeard = 0;
  uint32_t rollSent = 0;
  uint32_t movingSent = 0;
};

#endif
