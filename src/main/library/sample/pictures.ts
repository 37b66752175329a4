/** The sample's places and the GM's characters. */
import { picture } from './svg'

function repeat(count: number, draw: (at: number) => string): string {
  return Array.from({ length: count }, (_, at) => draw(at)).join('')
}

const reeds = (x: number, y: number): string => `<path d="M${x} ${y}v-26m0 26l-9-20m9 20l9-20"/>`
const ripple = (x: number, y: number): string => `<path d="M${x} ${y}q10-9 20 0t20 0t20 0"/>`
const house = (x: number, y: number): string => `<path d="M${x} ${y}v-22l15-15l15 15v22z"/>`
const bubble = (x: number, y: number): string => `<circle cx="${x}" cy="${y}" r="10"/>`

export const MAP = picture(
  900,
  560,
  `<rect width="900" height="560" fill="#efe2c0"/>
  <g fill="#9dbfc4" stroke="#3d4a4f" stroke-width="3">
    <path d="M-5 330C80 320 130 300 190 300L190 340C130 340 80 362-5 372z"/>
    <path d="M190 300C200 150 340 70 500 80S810 130 820 280S690 490 500 486S200 450 190 340z"/>
  </g>
  <g fill="none" stroke="#f4f8f4" stroke-width="3">
    ${ripple(300, 210)}${ripple(420, 150)}${ripple(690, 330)}${ripple(360, 410)}${ripple(560, 430)}
  </g>
  <g fill="none" stroke="#5c6b3a" stroke-width="3">
    ${reeds(240, 130)}${reeds(280, 100)}${reeds(790, 470)}${reeds(830, 430)}${reeds(230, 490)}${reeds(270, 515)}
  </g>
  <g fill="#fbf5e4" stroke="#4a3a28" stroke-width="3">
    ${house(70, 290)}${house(112, 274)}${house(92, 420)}${house(135, 404)}
    <path d="M182 284h16v72h-16z" fill="#8c5a34"/>
  </g>
  <g fill="#6f979e" stroke="#46666c" stroke-width="3">
    ${house(535, 290)}${house(630, 296)}
    <path d="M580 290v-70l17-34l17 34v70z"/>
  </g>
  <circle cx="597" cy="236" r="8" fill="#ffe08a"/>
  <path d="M205 322C300 340 400 330 520 276" fill="none" stroke="#8c3b1b" stroke-width="4" stroke-dasharray="2 12"/>
  <path d="M335 318h60l-12 16h-36zM365 318v-34l20 26h-20" fill="#8c3b1b" stroke="#4a3a28" stroke-width="2"/>
  <path d="M830 40l12 44l-12-10l-12 10z" fill="#4a3a28"/>
  <rect x="12" y="12" width="876" height="536" fill="none" stroke="#4a3a28" stroke-width="3"/>`,
)

export const HERON = picture(
  420,
  480,
  `<rect width="420" height="480" fill="#1f2b45"/>
  <circle cx="250" cy="170" r="130" fill="#f0d795"/>
  <path d="M70 480C70 380 130 350 190 345C240 300 130 270 140 190C146 130 230 120 250 170L244 205C200 210 285 280 265 355C320 375 345 420 345 480z" fill="#aeb9c6" stroke="#10162a" stroke-width="5"/>
  <path d="M244 168L392 200L242 202z" fill="#d98a2b" stroke="#10162a" stroke-width="5"/>
  <path d="M70 480C70 390 120 355 180 348L225 440L268 356C320 375 345 420 345 480z" fill="#6b2a2f" stroke="#10162a" stroke-width="5"/>
  <path d="M146 150L140 100L236 92L240 140L272 150z" fill="#10162a"/>
  <circle cx="214" cy="176" r="16" fill="#fffdf6" stroke="#80500a" stroke-width="4"/>
  <circle cx="218" cy="178" r="5" fill="#10162a"/>
  <path d="M194 156L234 166M204 190C190 260 170 300 176 380" fill="none" stroke="#10162a" stroke-width="3"/>
  <circle cx="224" cy="458" r="9" fill="#e7bb69"/>`,
)

export const SEXTON = picture(
  420,
  480,
  `<rect width="420" height="480" fill="#123b44"/>
  <path d="M150 0L60 480H200L220 0zM280 0L300 480H380L320 0z" fill="#1a515b"/>
  <path d="M90 480C90 330 110 130 210 110C310 130 330 330 330 480z" fill="#0a1f28"/>
  <ellipse cx="210" cy="215" rx="52" ry="66" fill="#8fb8a8"/>
  <path d="M158 205C170 140 250 140 262 205C240 175 180 175 158 205z" fill="#0a1f28"/>
  <circle cx="190" cy="215" r="8" fill="#ffe08a"/><circle cx="230" cy="215" r="8" fill="#ffe08a"/>
  <path d="M180 262q-10 40 4 70m22-56q10 36-2 76m32-88q12 34 0 62" fill="none" stroke="#3f7a4c" stroke-width="9"/>
  <path d="M300 330c-36 0-34 60-50 80h100c-16-20-14-80-50-80z" fill="#c8973f" stroke="#5b3d10" stroke-width="4"/>
  <circle cx="300" cy="418" r="10" fill="#5b3d10"/>
  <g fill="none" stroke="#bfe3df" stroke-width="3">
    ${bubble(300, 120)}${bubble(330, 70)}${bubble(92, 170)}${bubble(70, 100)}
  </g>`,
)

const star = (x: number, y: number): string =>
  `<circle cx="${x}" cy="${y}" r="${1.5 + (x % 3) / 2}"/>`
const STARS = repeat(46, (at) => star((at * 353) % 1600, 20 + ((at * at * 37) % 260)))
const RIPPLES = repeat(16, (at) => ripple((at * 431) % 1560, 385 + ((at * 47) % 90)))

export const BELFRY = picture(
  1600,
  700,
  `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#141a3a"/><stop offset="1" stop-color="#5a4a78"/></linearGradient>
  <linearGradient id="mere" x2="0" y2="1"><stop stop-color="#27506a"/><stop offset="1" stop-color="#0b1b2c"/></linearGradient>
  <radialGradient id="glow"><stop stop-color="#f4f0c8" stop-opacity=".75"/><stop offset="1" stop-color="#8fd9c5" stop-opacity="0"/></radialGradient>
  <rect width="1600" height="360" fill="url(#sky)"/>
  <g fill="#eee9dd">${STARS}</g>
  <path d="M0 360V300Q160 240 340 305T700 320T1100 310T1600 270V360z" fill="#1c1f3d"/>
  <rect y="358" width="1600" height="342" fill="url(#mere)"/>
  <ellipse cx="1000" cy="460" rx="380" ry="220" fill="url(#glow)"/>
  <g fill="#0e2233">
    <path d="M935 700V400L1000 250L1065 400V700z"/>
    <path d="M690 700V630L750 575L810 630V700zM1065 700V600H1240L1290 650V700zM1340 700V655L1385 615L1430 655V700z"/>
  </g>
  <path d="M1000 250V205M982 222H1018" stroke="#0e2233" stroke-width="6"/>
  <path d="M972 500V448a28 28 0 0 1 56 0V500zM986 590V556a14 14 0 0 1 28 0V590z" fill="#fbf3c4"/>
  <g fill="none" stroke="#bfe0e4" stroke-opacity=".35" stroke-width="3">${RIPPLES}</g>
  <path d="M370 335H650L612 378H408zM450 335V292H545V335z" fill="#0c1020"/>
  <path d="M590 335V215L655 240V256" fill="none" stroke="#0c1020" stroke-width="7"/>
  <circle cx="655" cy="268" r="46" fill="url(#glow)"/>
  <path d="M646 256h18v24h-18zM468 304h18v16h-18zM506 304h18v16h-18z" fill="#f3c56b"/>`,
)

const gable = (x: number, y: number): string =>
  `<path d="M${x} 560V${y}l52-62l52 62V560z" fill="#16142b"/>
  <path d="M${x + 28 + (y % 30)} ${y + 30}h16v24h-16z" fill="#d9a350"/>`
const GABLES = repeat(9, (at) => gable(at * 98 - 20, 330 + ((at * 53) % 90)))
const lamp = (x: number, y: number): string =>
  `<path d="M${x} 560V${y}" stroke="#0c1020" stroke-width="7"/>
  <circle cx="${x}" cy="${y}" r="60" fill="url(#glow)"/><circle cx="${x}" cy="${y}" r="11" fill="#f3c56b"/>
  <path d="M${x} 610v130" stroke="#f3c56b" stroke-opacity=".3" stroke-width="14" stroke-dasharray="2 24"/>`

export const QUAY = picture(
  1600,
  900,
  `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#171a40"/><stop offset=".6" stop-color="#5b3a68"/><stop offset="1" stop-color="#b0645c"/></linearGradient>
  <linearGradient id="mere" x2="0" y2="1"><stop stop-color="#4a3a5c"/><stop offset="1" stop-color="#0b1b2c"/></linearGradient>
  <radialGradient id="glow"><stop stop-color="#f3c56b" stop-opacity=".6"/><stop offset="1" stop-color="#f3c56b" stop-opacity="0"/></radialGradient>
  <rect width="1600" height="560" fill="url(#sky)"/>
  <g fill="#eee9dd">${STARS}</g>
  <rect y="558" width="1600" height="342" fill="url(#mere)"/>
  ${GABLES}
  <path d="M0 545H1180V575H0zM900 575v60h16v-60zM1030 575v60h16v-60zM1156 575v60h16v-60z" fill="#0c1020"/>
  ${lamp(930, 440)}${lamp(1130, 440)}
  <path d="M1230 560H1510L1472 603H1268zM1310 560V517H1405V560zM1448 560V440h7V560z" fill="#0c1020"/>`,
)
