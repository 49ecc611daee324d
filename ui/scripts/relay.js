// Sent with every answer, so it is tiny. It hands the answer to online.js, which may load later.
export default function (delivery) {
  window.pokerStepsDelivery = delivery;
  window.pokerStepsDeliver?.();
}
