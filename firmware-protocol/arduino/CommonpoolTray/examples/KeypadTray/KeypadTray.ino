// A dice tray whose sensor is a player: key in the faces, then press #.
// For an Arduino Uno and a 4x4 keypad. The wiring is in firmware-protocol/README.md.
//
//   1-8  a face                0  a cocked die
//   A    d8s from here on      B  d6s from here on
//   C    take back one die     *  start again
//   #    send the throw
#include <CommonpoolTray.h>

const uint8_t ROW_PINS[4] = {9, 8, 7, 6};
const uint8_t COLUMN_PINS[4] = {5, 4, 3, 2};
const char KEYS[4][5] = {"123A", "456B", "789C", "*0#D"};
const uint8_t DEBOUNCE_MS = 20;
const uint16_t COMPLAINT_MS = 1000;

CommonpoolTray tray(Serial, "Keypad tray");

TrayDie dice[CommonpoolTray::MAX_DICE];
uint8_t count = 0;
uint8_t chosenSides = 0;  // 0 until A or B is pressed
bool complaining = false;
uint32_t complainedAt = 0;

// The key that is down, or 0. Idle rows float, so two keys at once cannot short two outputs.
char scan() {
  char key = 0;
  for (uint8_t row = 0; row < 4; row++) {
    pinMode(ROW_PINS[row], OUTPUT);
    digitalWrite(ROW_PINS[row], LOW);
    delayMicroseconds(20);
    for (uint8_t column = 0; column < 4; column++) {
      if (digitalRead(COLUMN_PINS[column]) == LOW) key = KEYS[row][column];
    }
    pinMode(ROW_PINS[row], INPUT);
  }
  return key;
}

// A key that has just gone down and stopped bouncing, or 0.
char newKey() {
  static char seen = 0, settled = 0;
  static uint32_t seenSince = 0;
  char key = scan();
  if (key != seen) {
    seen = key;
    seenSince = millis();
  }
  if (key == settled || millis() - seenSince < DEBOUNCE_MS) return 0;
  settled = key;
  return key;
}

// Unless A or B says otherwise: the d8s that the table waits for, then its d6s.
uint8_t nextSides() {
  if (chosenSides) return chosenSides;
  return tray.wantedD6() > 0 && count >= tray.wantedD8() ? 6 : 8;
}

void startAgain() {
  count = 0;
  chosenSides = 0;
}

// False if the key cannot be taken. What was keyed in before it is kept.
bool press(char key) {
  if (key >= '0' && key <= '9') {
    TrayDie die = {nextSides(), (uint8_t)(key - '0')};
    if (count == CommonpoolTray::MAX_DICE || die.face > die.sides) return false;
    dice[count++] = die;
  } else if (key == 'A' || key == 'B') {
    chosenSides = key == 'A' ? 8 : 6;
  } else if (key == 'C' && count > 0) {
    count--;
  } else if (key == '*' || (key == '#' && tray.roll(dice, count))) {
    startAgain();
  } else {
    return false;
  }
  return true;
}

void setup() {
  for (uint8_t pin : COLUMN_PINS) pinMode(pin, INPUT_PULLUP);
  pinMode(LED_BUILTIN, OUTPUT);
  Serial.begin(CommonpoolTray::BAUD);
  tray.begin();
}

void loop() {
  tray.poll();

  char key = newKey();
  if (key) {
    complaining = !press(key);
    complainedAt = millis();
    if (count > 0) tray.moving();
  }
  if (millis() - complainedAt >= COMPLAINT_MS) complaining = false;

  bool tableWaits = tray.wantedD8() > 0 || tray.wantedD6() > 0;
  digitalWrite(LED_BUILTIN, complaining ? millis() / 64 % 2 : tableWaits);
}
