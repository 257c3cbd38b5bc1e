import { listen } from "./http.js";

const HOUR_MS = 3_600_000;
const NOTICE = "Made up by the Citegate sandbox.";

/**
 * Stands in for the National Weather Service, with made-up weather: one alert in Texas, a refusal
 * for Palau, and one forecast for every point in the north-western quarter of the globe.
 */
export function startWeather() {
  return listen((request, response) => {
    const [status, body] = answer(new URL(request.url ?? "", `http://${request.headers.host}`));
    response.writeHead(status, { "content-type": "application/geo+json" }).end(JSON.stringify(body));
  });
}

/**
 * @param {URL} url
 * @returns {[number, object]}
 */
function answer({ origin, pathname, searchParams }) {
  if (searchParams.get("area") === "PW") return [403, { title: "Rate limit" }];
  if (pathname === "/alerts/active") {
    const properties = {
      status: "Actual",
      event: "Heat Advisory",
      areaDesc: "Sample County",
      severity: "Moderate",
      description: NOTICE,
      instruction: null,
    };
    return [200, { features: searchParams.get("area") === "TX" ? [{ properties }] : [] }];
  }
  if (/^\/points\/[\d.]+,-[\d.]+$/.test(pathname)) {
    return [200, { properties: { forecast: `${origin}/gridpoints/SBX/1,1/forecast` } }];
  }
  if (pathname === "/gridpoints/SBX/1,1/forecast") {
    const periods = ["Today", "Tonight", "Tomorrow", "Tomorrow Night", "The Day After"].map((name, index) => ({
      name,
      endTime: new Date(Date.now() + (index + 1) * 12 * HOUR_MS).toISOString(),
      temperature: index % 2 ? 55 : 72,
      temperatureUnit: "F",
      windSpeed: "5 mph",
      windDirection: "NW",
      detailedForecast: NOTICE,
    }));
    return [200, { properties: { periods } }];
  }
  return [404, { type: "https://api.weather.gov/problems/InvalidPoint", status: 404 }];
}
