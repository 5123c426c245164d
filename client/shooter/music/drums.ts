export const ROCK = 'kh h sh h kh kh sh h | kh h sh h kh kh sh o | kh h sh h kh kh sh h | kh h sh h k s ts t';
export const DISCO = 'k . o . ks . o h k . o . ks . o h';
export const HALF_TIME = 'kh . h . sh . h k | kh . h k sh . h h';
export const GALLOP = 'kh . h k sh . k h kh . h k sh . h h | kh . h k sh . k h kh . s s ts . t t';
